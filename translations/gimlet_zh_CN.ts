<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ExplorationKeeper</name>
    <message>
        <source>Saving the exploration…</source>
        <translation>正在保存探索…</translation>
    </message>
    <message numerus="yes">
        <source>Saved %1, with the source and %n of your header(s).</source>
        <translation>
            <numerusform>已保存 %1，包含源代码和您的 %n 个头文件。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Source files, lessons and explorations (%1);;All files (*)</source>
        <translation>源文件、课程和探索 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open a Folder of Dumps</source>
        <translation>打开转储文件夹</translation>
    </message>
    <message>
        <source>GCC Build Folder</source>
        <translation>GCC 构建文件夹</translation>
    </message>
    <message>
        <source>GCC Driver</source>
        <translation>GCC 驱动程序</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened. Save over those changes?</source>
        <translation>%1 打开后已在磁盘上被更改。要覆盖这些更改吗？</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>SVG 图片</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>Graphviz graph</source>
        <translation>Graphviz 图</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>Gimlet exploration</source>
        <translation>Gimlet 探索</translation>
    </message>
    <message>
        <source>The ending of %1 is none of these: %2.</source>
        <translation>%1 的扩展名不在以下之列：%2。</translation>
    </message>
    <message>
        <source>Save the Exploration</source>
        <translation>保存探索</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>要保存对 %1 的更改吗？</translation>
    </message>
</context>
<context>
    <name>LessonReader</name>
    <message>
        <source>A lesson needs a title after # and at least one step after ##.</source>
        <translation>课程需要在 # 后写标题，并至少有一个以 ## 开头的步骤。</translation>
    </message>
    <message>
        <source>A lesson starts with # and its title.</source>
        <translation>课程以 # 和标题开头。</translation>
    </message>
    <message>
        <source>A lesson has one title. A step starts with ##.</source>
        <translation>课程只有一个标题。步骤以 ## 开头。</translation>
    </message>
    <message>
        <source>An answer needs a step of its own before it, which starts with ##.</source>
        <translation>答案之前需要有它自己的步骤，步骤以 ## 开头。</translation>
    </message>
    <message>
        <source>This block has no closing %1.</source>
        <translation>此代码块缺少结束的 %1。</translation>
    </message>
    <message>
        <source>Gimlet&apos;s blocks are marked gimlet or check, not %1.</source>
        <translation>Gimlet 的代码块应标记为 gimlet 或 check，而不是 %1。</translation>
    </message>
    <message>
        <source>A setting is a name, a colon and a value, such as %1.</source>
        <translation>设置由名称、冒号和值组成，例如 %1。</translation>
    </message>
    <message>
        <source>%1 holds for the whole lesson, so it goes before the first step.</source>
        <translation>%1 适用于整个课程，因此应写在第一个步骤之前。</translation>
    </message>
    <message>
        <source>Give GCC&apos;s major version alone, such as 12.</source>
        <translation>请只写 GCC 的主版本号，例如 12。</translation>
    </message>
    <message>
        <source>A program&apos;s name is a plain file name, such as sum.c, not %1.</source>
        <translation>程序名应是普通文件名，例如 sum.c，而不是 %1。</translation>
    </message>
    <message>
        <source>The lesson has no program. Put one before the first step, in a block that starts like %1.</source>
        <translation>课程中没有程序。请在第一个步骤之前添加一个，放在以 %1 这样开头的代码块中。</translation>
    </message>
    <message>
        <source>Choices belong to a question, which %1 follows.</source>
        <translation>备选项必须属于一个问题，问题之后应有 %1。</translation>
    </message>
    <message>
        <source>A question can have %1 choices at most.</source>
        <translation>一个问题最多可有 %1 个备选项。</translation>
    </message>
    <message>
        <source>None of this step&apos;s choices is marked as right with [x].</source>
        <translation>此步骤没有任何备选项用 [x] 标为正确。</translation>
    </message>
    <message>
        <source>To mark a name, select a line of gimple or rtl that has it.</source>
        <translation>要标记名称，请选择 gimple 或 rtl 中含有该名称的一行。</translation>
    </message>
    <message>
        <source>%1 is not UTF-8. Save it in that encoding.</source>
        <translation>%1 不是 UTF-8 编码。请以该编码保存。</translation>
    </message>
    <message>
        <source>%1 is larger than the %2 KB that a lesson may have.</source>
        <translation>%1 超过了课程允许的 %2 KB。</translation>
    </message>
</context>
<context>
    <name>LiveRangesPainter</name>
    <message>
        <source>● set ○ read ┊ call</source>
        <translation>● 写 ○ 读 ┊ 调用</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Learn</source>
        <translation>学习(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Open a Lesson File…</source>
        <translation>打开课程文件(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Read the Lesson&apos;s File Again</source>
        <translation>重新读取课程文件(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>下一页(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Page</source>
        <translation>上一页(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Leave the Lesson</source>
        <translation>退出课程(&amp;L)</translation>
    </message>
    <message>
        <source>Larger Type</source>
        <translation>放大字体</translation>
    </message>
    <message>
        <source>Smaller Type</source>
        <translation>缩小字体</translation>
    </message>
    <message>
        <source>Usual Type</source>
        <translation>默认字体大小</translation>
    </message>
    <message>
        <source>Pr&amp;esent</source>
        <translation>演示(&amp;E)</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Large type on the whole screen (F11)</source>
        <translation>全屏大字显示 (F11)</translation>
    </message>
    <message>
        <source>Next Pass or Page</source>
        <translation>下一个 Pass 或下一页</translation>
    </message>
    <message>
        <source>Previous Pass or Page</source>
        <translation>上一个 Pass 或上一页</translation>
    </message>
    <message>
        <source>Panes to Present</source>
        <translation>要演示的窗格</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>Find the Pass That Changes the &amp;Program…</source>
        <translation>查找改变程序行为的 Pass(&amp;P)…</translation>
    </message>
    <message>
        <source>Show &amp;Changes</source>
        <translation>显示更改(&amp;C)</translation>
    </message>
    <message>
        <source>Show Changes &amp;Side by Side</source>
        <translation>并排显示更改(&amp;S)</translation>
    </message>
    <message>
        <source>Hold Other Passes &amp;Against This One</source>
        <translation>以此 Pass 为比较基准(&amp;A)</translation>
    </message>
    <message>
        <source>Hold Each Pass Against the One &amp;Before</source>
        <translation>将每个 Pass 与前一个比较(&amp;B)</translation>
    </message>
    <message>
        <source>Compare with Other &amp;Flags or Another Compiler…</source>
        <translation>与其他选项或其他编译器比较(&amp;F)…</translation>
    </message>
    <message>
        <source>Compare Later &amp;Edits with This Build</source>
        <translation>将之后的编辑与此构建比较(&amp;E)</translation>
    </message>
    <message>
        <source>Try &amp;Without This Pass</source>
        <translation>尝试不用此 Pass(&amp;W)</translation>
    </message>
    <message>
        <source>Go to the First &amp;Difference</source>
        <translation>转到第一处差异(&amp;D)</translation>
    </message>
    <message>
        <source>S&amp;top Comparing</source>
        <translation>停止比较(&amp;T)</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <translation>语言(&amp;N)</translation>
    </message>
    <message>
        <source>Language of the &amp;Desktop</source>
        <translation>跟随系统语言(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Welcome Page</source>
        <translation>欢迎页(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;About Gimlet</source>
        <translation>关于 Gimlet(&amp;A)</translation>
    </message>
    <message>
        <source>About Gimlet</source>
        <translation>关于 Gimlet</translation>
    </message>
    <message>
        <source>Gimlet %1 shows what GCC does to your code.</source>
        <translation>Gimlet %1 展示 GCC 对您的代码做了什么。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New C File</source>
        <translation>新建 C 文件(&amp;N)</translation>
    </message>
    <message>
        <source>New &amp;C++ File</source>
        <translation>新建 C++ 文件(&amp;C)</translation>
    </message>
    <message>
        <source>New &amp;tiny File</source>
        <translation>新建 tiny 文件(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a Folder of &amp;Dumps…</source>
        <translation>打开转储文件夹(&amp;D)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open the &amp;Example</source>
        <translation>打开示例(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>查找(&amp;F)…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>查找上一个(&amp;V)</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>替换(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Panes</source>
        <translation>窗格(&amp;P)</translation>
    </message>
    <message>
        <source>Switch &amp;GIMPLE Between Graph and Text</source>
        <translation>在图与文本之间切换 GIMPLE(&amp;G)</translation>
    </message>
    <message>
        <source>Switch &amp;RTL Between Graph, Compact and Full</source>
        <translation>在图、紧凑与完整之间切换 RTL(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Assembly</source>
        <translation>汇编(&amp;A)</translation>
    </message>
    <message>
        <source>Keep This GIMPLE in a &amp;Second Pane</source>
        <translation>在第二个窗格中保留此 GIMPLE(&amp;S)</translation>
    </message>
    <message>
        <source>Keep This RTL in a Se&amp;cond Pane</source>
        <translation>在第二个窗格中保留此 RTL(&amp;C)</translation>
    </message>
    <message>
        <source>Reset &amp;Layout</source>
        <translation>重置布局(&amp;L)</translation>
    </message>
    <message>
        <source>Theme of the Desk&amp;top</source>
        <translation>跟随系统主题(&amp;T)</translation>
    </message>
    <message>
        <source>L&amp;ight Theme</source>
        <translation>浅色主题(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Navigate</source>
        <translation>导航(&amp;N)</translation>
    </message>
    <message>
        <source>Go to &amp;Anything…</source>
        <translation>转到任意位置(&amp;A)…</translation>
    </message>
    <message>
        <source>Go to &amp;Function…</source>
        <translation>转到函数(&amp;F)…</translation>
    </message>
    <message>
        <source>Go to &amp;Line…</source>
        <translation>转到行(&amp;L)…</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>转到行</translation>
    </message>
    <message>
        <source>Line:</source>
        <translation>行号：</translation>
    </message>
    <message>
        <source>&amp;Previous Pass That Changed Something</source>
        <translation>上一个有更改的 Pass(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Pass That Changed Something</source>
        <translation>下一个有更改的 Pass(&amp;N)</translation>
    </message>
    <message>
        <source>P&amp;revious Pass</source>
        <translation>上一个 Pass(&amp;R)</translation>
    </message>
    <message>
        <source>N&amp;ext Pass</source>
        <translation>下一个 Pass(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>For&amp;ward</source>
        <translation>前进(&amp;W)</translation>
    </message>
    <message>
        <source>Go to the &amp;Timeline</source>
        <translation>转到时间线(&amp;T)</translation>
    </message>
    <message>
        <source>Go to the &amp;Source</source>
        <translation>转到源代码(&amp;S)</translation>
    </message>
    <message>
        <source>Go to the &amp;GIMPLE</source>
        <translation>转到 GIMPLE(&amp;G)</translation>
    </message>
    <message>
        <source>Go to the RTL</source>
        <translation>转到 RTL</translation>
    </message>
    <message>
        <source>Go to the Assembl&amp;y</source>
        <translation>转到汇编(&amp;Y)</translation>
    </message>
    <message>
        <source>Go to the &amp;History</source>
        <translation>转到历史(&amp;H)</translation>
    </message>
    <message>
        <source>Go to the Re&amp;marks</source>
        <translation>转到优化备注(&amp;M)</translation>
    </message>
    <message>
        <source>Go to the L&amp;og</source>
        <translation>转到日志(&amp;O)</translation>
    </message>
    <message>
        <source>E&amp;xplain the Selection</source>
        <translation>解释所选内容(&amp;X)</translation>
    </message>
    <message>
        <source>Show the Live Ranges of Pseudos</source>
        <translation>显示伪寄存器的活跃区间</translation>
    </message>
    <message>
        <source>Next Pane</source>
        <translation>下一个窗格</translation>
    </message>
    <message>
        <source>Previous Pane</source>
        <translation>上一个窗格</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>构建(&amp;B)</translation>
    </message>
    <message>
        <source>Compile &amp;Again</source>
        <translation>重新编译(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Cancel the Compile</source>
        <translation>取消编译(&amp;C)</translation>
    </message>
    <message>
        <source>Edit the &amp;Flags</source>
        <translation>编辑选项(&amp;F)</translation>
    </message>
    <message>
        <source>Add a Com&amp;piler…</source>
        <translation>添加编译器(&amp;P)…</translation>
    </message>
    <message>
        <source>Add a GCC &amp;Build Folder…</source>
        <translation>添加 GCC 构建文件夹(&amp;B)…</translation>
    </message>
    <message>
        <source>Show the Stage: %1</source>
        <translation>显示阶段：%1</translation>
    </message>
    <message>
        <source>Show the Front End: %1</source>
        <translation>显示前端：%1</translation>
    </message>
    <message>
        <source>Compile with %1</source>
        <translation>使用 %1 编译</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Arguments and Input…</source>
        <translation>参数和输入(&amp;A)…</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>停止(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>单步(&amp;S)</translation>
    </message>
    <message>
        <source>Step &amp;Over Calls</source>
        <translation>单步跳过调用(&amp;O)</translation>
    </message>
    <message>
        <source>Step O&amp;ut of the Function</source>
        <translation>跳出函数(&amp;U)</translation>
    </message>
    <message>
        <source>Step Bac&amp;k</source>
        <translation>后退一步(&amp;K)</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>跳出</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>继续(&amp;C)</translation>
    </message>
    <message>
        <source>Toggle &amp;Breakpoint</source>
        <translation>切换断点(&amp;B)</translation>
    </message>
    <message>
        <source>R&amp;emove All Breakpoints</source>
        <translation>移除所有断点(&amp;E)</translation>
    </message>
    <message>
        <source>Export a Pane</source>
        <translation>导出窗格</translation>
    </message>
    <message>
        <source>Export the Journey</source>
        <translation>导出编译历程</translation>
    </message>
    <message>
        <source>Waiting for the compiler…</source>
        <translation>正在等待编译器…</translation>
    </message>
    <message>
        <source>What is shown is not from the present text and flags. Export it once they compile.</source>
        <translation>显示的内容并非来自当前的文本和选项。请在编译成功后再导出。</translation>
    </message>
    <message>
        <source>There is nothing here to export.</source>
        <translation>这里没有可导出的内容。</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>已导出 %1。</translation>
    </message>
    <message>
        <source>Save the Exp&amp;loration…</source>
        <translation>保存探索(&amp;L)…</translation>
    </message>
    <message>
        <source>Export the &amp;Journey as a Web Page…</source>
        <translation>将编译历程导出为网页(&amp;J)…</translation>
    </message>
    <message>
        <source>E&amp;xport a Pane</source>
        <translation>导出窗格(&amp;X)</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Show the Pattern of the Insn</source>
        <translation>显示 insn 的指令模式</translation>
    </message>
</context>
<context>
    <name>Opener</name>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>%1 The file is compiled without its project&apos;s flags.</source>
        <translation>%1 编译此文件时未使用其项目的选项。</translation>
    </message>
    <message>
        <source>It is compiled without what you did not allow: %1</source>
        <translation>编译时不使用您未允许的内容：%1</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>%1

Allow it? If not, the file opens without it. The answer is remembered for this project.</source>
        <translation>%1

是否允许？若不允许，打开文件时将不使用这些内容。将为此项目记住您的回答。</translation>
    </message>
</context>
<context>
    <name>Panes</name>
    <message>
        <source>Second GIMPLE</source>
        <translation>第二个 GIMPLE</translation>
    </message>
    <message>
        <source>Second RTL</source>
        <translation>第二个 RTL</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>优化备注</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>头文件</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>栈</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>指令模式</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Gimlet ended while %1 had unsaved edits, from %2.</source>
        <translation>Gimlet 结束时，%1 有未保存的修改（%2）。</translation>
    </message>
    <message>
        <source>Restore Them</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard Them</source>
        <translation>丢弃</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>%1 asks for this, which could run a program or write a file:
  %2</source>
        <translation>%1 要求使用以下内容，它们可能运行程序或写入文件：
  %2</translation>
    </message>
    <message>
        <source>loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>loop, depth %1</source>
        <translation>循环，深度 %1</translation>
    </message>
    <message>
        <source>The picture would be %1 by %2 pixels. A PNG can have %3 on a side, and %4 million in all. Export it as SVG.</source>
        <translation>图片将达到 %1×%2 像素。PNG 每边最多 %3 像素，总计最多 %4 百万像素。请导出为 SVG。</translation>
    </message>
    <message>
        <source>The picture could not be encoded.</source>
        <translation>无法对图片进行编码。</translation>
    </message>
    <message>
        <source>The page would be %1 by %2 inches. A PDF can have %3 on a side. Export it as SVG.</source>
        <translation>页面将达到 %1×%2 英寸。PDF 每边最多 %3 英寸。请导出为 SVG。</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>导出已取消。</translation>
    </message>
    <message>
        <source>This graph has %1 blocks, and Gimlet draws at most %2. Export it as text or dot.</source>
        <translation>此图有 %1 个基本块，而 Gimlet 最多绘制 %2 个。请导出为文本或 dot。</translation>
    </message>
    <message>
        <source>The graph could not be laid out: %1</source>
        <translation>无法对图进行布局：%1</translation>
    </message>
    <message>
        <source>gdb ended unexpectedly, so the program was stopped.</source>
        <translation>gdb 意外退出，因此程序已停止。</translation>
    </message>
    <message>
        <source>gdb did not answer, so the program was stopped.</source>
        <translation>gdb 没有响应，因此程序已停止。</translation>
    </message>
    <message>
        <source>gdb could not take hold of the program: %1</source>
        <translation>gdb 无法接管程序：%1</translation>
    </message>
    <message>
        <source>The emulator opened no socket.</source>
        <translation>模拟器未打开套接字。</translation>
    </message>
    <message>
        <source>The program would not pause, so it was stopped.</source>
        <translation>程序无法暂停，因此已被停止。</translation>
    </message>
    <message>
        <source>gdb could not go on: %1</source>
        <translation>gdb 无法继续：%1</translation>
    </message>
    <message>
        <source>The program cannot be stepped, because nm finds no symbols in it.</source>
        <translation>无法单步执行程序，因为 nm 在其中找不到符号。</translation>
    </message>
    <message>
        <source>The path %1 is too long for a socket. Set TMPDIR to a shorter one.</source>
        <translation>路径 %1 对套接字来说太长。请将 TMPDIR 设为更短的路径。</translation>
    </message>
    <message>
        <source>Gimlet cannot run programs for %1.</source>
        <translation>Gimlet 无法运行 %1 的程序。</translation>
    </message>
    <message>
        <source>Programs for %1 run in %2, which was not found. Install the package qemu-user.</source>
        <translation>%1 的程序需在 %2 中运行，但未找到它。请安装软件包 qemu-user。</translation>
    </message>
    <message>
        <source>Stepping, breakpoints and the place of a crash need %1, which was not found. Install the package %1.</source>
        <translation>单步执行、断点和崩溃定位需要 %1，但未找到它。请安装软件包 %1。</translation>
    </message>
    <message>
        <source>It has no function main. Add one, or name the object files of the rest among the flags.</source>
        <translation>没有 main 函数。请添加一个，或在选项中给出其余部分的目标文件。</translation>
    </message>
    <message>
        <source>No folder could be made in %1: %2.</source>
        <translation>无法在 %1 中创建文件夹：%2。</translation>
    </message>
    <message>
        <source>The program could not be linked: %1</source>
        <translation>无法链接程序：%1</translation>
    </message>
    <message>
        <source>%1, or %2 in 32 bits</source>
        <translation>%1，按 32 位则为 %2</translation>
    </message>
    <message>
        <source>%1 (signal %2)</source>
        <translation>%1（信号 %2）</translation>
    </message>
    <message>
        <source>The program was stopped after %1 s. It may be in an endless loop.</source>
        <translation>程序运行 %1 秒后被停止。它可能陷入了死循环。</translation>
    </message>
    <message>
        <source>The program was stopped after printing %1 MB.</source>
        <translation>程序输出 %1 MB 后被停止。</translation>
    </message>
    <message>
        <source>The program was stopped because it took more than %1 MB of memory.</source>
        <translation>程序因占用超过 %1 MB 内存而被停止。</translation>
    </message>
    <message>
        <source>The program was stopped.</source>
        <translation>程序已停止。</translation>
    </message>
    <message>
        <source>The program crashed: %1.</source>
        <translation>程序崩溃：%1。</translation>
    </message>
    <message>
        <source>The program ended with status %1.</source>
        <translation>程序已结束，状态码为 %1。</translation>
    </message>
    <message>
        <source>The program could not be built and run. %1</source>
        <translation>无法构建并运行程序。%1</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>查找已取消。</translation>
    </message>
    <message>
        <source>GCC did not list its passes. %1</source>
        <translation>GCC 未列出其 Pass。%1</translation>
    </message>
    <message>
        <source>This compiler cannot be given unsaved text. Save the file to compile it.</source>
        <translation>此编译器无法接收未保存的文本。请先保存文件再编译。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>汇编</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>浅色或深色</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Previous pass that changed something</source>
        <translation>上一个有更改的 Pass</translation>
    </message>
    <message>
        <source>Next pass that changed something</source>
        <translation>下一个有更改的 Pass</translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <translation>%1 · 第 %2 个，共 %3 个</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>%1 之后</translation>
    </message>
    <message>
        <source>final insns</source>
        <translation>最终 insn</translation>
    </message>
    <message>
        <source>from the front end</source>
        <translation>来自前端</translation>
    </message>
    <message>
        <source>GCC has not built the graph yet.</source>
        <translation>GCC 尚未构建控制流图。</translation>
    </message>
    <message>
        <source>This graph is too large for the page.</source>
        <translation>此图太大，无法放入页面。</translation>
    </message>
    <message>
        <source>a sure link</source>
        <translation>确定的关联</translation>
    </message>
    <message>
        <source>a guess</source>
        <translation>推测</translation>
    </message>
    <message>
        <source>Click any code to see its links. ← → step through the passes that changed something, and with Shift through all.</source>
        <translation>点击任意代码可查看其关联。← → 在有更改的 Pass 之间切换，按住 Shift 则遍历全部。</translation>
    </message>
    <message>
        <source>This browser is too old for this page.</source>
        <translation>此浏览器版本过旧，无法显示本页。</translation>
    </message>
    <message>
        <source>This page needs JavaScript.</source>
        <translation>本页需要 JavaScript。</translation>
    </message>
    <message>
        <source>This function has %1 statements after %2, and a handout holds at most %3.</source>
        <translation>此函数在 %2 之后有 %1 条语句，而讲义最多容纳 %3 条。</translation>
    </message>
    <message>
        <source>This pane has %1 rows, and a picture holds at most %2.</source>
        <translation>此窗格有 %1 行，而图片最多容纳 %2 行。</translation>
    </message>
    <message>
        <source>Only gimple and rtl have blocks and loops.</source>
        <translation>只有 gimple 和 rtl 才有基本块和循环。</translation>
    </message>
    <message>
        <source>Only gimple and rtl have added, removed and changed lines.</source>
        <translation>只有 gimple 和 rtl 才有新增、删除和修改的行。</translation>
    </message>
    <message>
        <source>Only source, gimple, rtl, assembly, stage and frontEnd have lit lines.</source>
        <translation>只有 source、gimple、rtl、assembly、stage 和 frontEnd 才有高亮的行。</translation>
    </message>
    <message>
        <source>Only gimple, rtl, graph and log depend on the pass.</source>
        <translation>只有 gimple、rtl、graph 和 log 与 Pass 有关。</translation>
    </message>
    <message>
        <source>A check cannot look at %1, only at these: %2.</source>
        <translation>检查不能查看 %1，只能查看：%2。</translation>
    </message>
    <message>
        <source>This is not a check. One looks like this: %1</source>
        <translation>这不是一条检查。检查的写法如下：%1</translation>
    </message>
    <message>
        <source>This pattern matches every line, so it checks nothing.</source>
        <translation>此模式匹配所有行，因此什么也检查不了。</translation>
    </message>
    <message>
        <source>This does not hold: %1</source>
        <translation>此条不成立：%1</translation>
    </message>
    <message>
        <source>GCC compiled no function of this program.</source>
        <translation>GCC 没有编译此程序的任何函数。</translation>
    </message>
    <message>
        <source>%1 names no function of the program, or several.</source>
        <translation>%1 未对应程序中的任何函数，或对应了多个。</translation>
    </message>
    <message>
        <source>This step needs the compiler %1, which is not installed. On Debian and Ubuntu, install the package %2.</source>
        <translation>此步骤需要编译器 %1，但它尚未安装。在 Debian 和 Ubuntu 上请安装软件包 %2。</translation>
    </message>
    <message>
        <source>This lesson describes code for %1, but your GCC makes code for %2. The RTL and the assembly will differ from the text.</source>
        <translation>本课程描述的是 %1 的代码，但您的 GCC 生成的是 %2 的代码。RTL 和汇编将与课文不同。</translation>
    </message>
    <message>
        <source>This lesson was written for GCC %1, and this is GCC %2. Names, numbers and some results can differ from the text.</source>
        <translation>本课程是为 GCC %1 编写的，而当前是 GCC %2。名称、编号和部分结果可能与课文不同。</translation>
    </message>
    <message>
        <source>%1 is none of these: %2.</source>
        <translation>%1 不在以下之列：%2。</translation>
    </message>
    <message>
        <source>There is no pane “%1”. There are these: %2.</source>
        <translation>没有名为“%1”的窗格。现有窗格：%2。</translation>
    </message>
    <message>
        <source>The pane %1 is named twice.</source>
        <translation>窗格 %1 出现了两次。</translation>
    </message>
    <message>
        <source>A selection looks like one of these: %1</source>
        <translation>选择的写法为以下之一：%1</translation>
    </message>
    <message>
        <source>There is no setting %1. There are these: %2.</source>
        <translation>没有名为 %1 的设置。现有设置：%2。</translation>
    </message>
    <message>
        <source>There are no lines there to check.</source>
        <translation>那里没有可检查的行。</translation>
    </message>
    <message>
        <source>The program has nothing to select in line %1.</source>
        <translation>程序第 %1 行没有可选择的内容。</translation>
    </message>
    <message>
        <source>To be selected, %1 must be in the program exactly once.</source>
        <translation>%1 必须在程序中恰好出现一次才能被选择。</translation>
    </message>
    <message>
        <source>The selected line has no name %1 to mark.</source>
        <translation>所选行中没有可标记的名称 %1。</translation>
    </message>
    <message>
        <source>There is no line like %1 to select.</source>
        <translation>没有与 %1 匹配的行可供选择。</translation>
    </message>
    <message>
        <source>Nothing is lit, because this page selects nothing.</source>
        <translation>没有高亮内容，因为本页未选择任何内容。</translation>
    </message>
    <message>
        <source>%1 could not be started: %2.</source>
        <translation>无法启动 %1：%2。</translation>
    </message>
    <message>
        <source>%1 ended with status %2.</source>
        <translation>%1 已结束，状态码为 %2。</translation>
    </message>
    <message>
        <source>%1 crashed or was killed.</source>
        <translation>%1 崩溃或被终止。</translation>
    </message>
    <message>
        <source>%1 was stopped after %2 s without finishing.</source>
        <translation>%1 运行 %2 秒仍未完成，已被停止。</translation>
    </message>
    <message>
        <source>%1 was stopped after printing more than %2 MB.</source>
        <translation>%1 输出超过 %2 MB，已被停止。</translation>
    </message>
    <message>
        <source>%1 was cancelled.</source>
        <translation>%1 已取消。</translation>
    </message>
    <message>
        <source>The flags have a %1 that is never closed.</source>
        <translation>选项中有一个未闭合的 %1。</translation>
    </message>
    <message>
        <source>With %1, GCC compiles nothing. Remove that flag.</source>
        <translation>使用 %1 时 GCC 不会编译任何内容。请移除该选项。</translation>
    </message>
    <message>
        <source>The flag %1 needs a value after it.</source>
        <translation>选项 %1 后面需要一个值。</translation>
    </message>
    <message>
        <source>With %1, GCC optimizes when linking and makes no code for one file. Add -fno-lto to see the code without it.</source>
        <translation>使用 %1 时，GCC 在链接时才优化，不会为单个文件生成代码。添加 -fno-lto 可查看不使用它时的代码。</translation>
    </message>
    <message>
        <source>The ending of %1 does not say what language it is in. Add -x c or -x c++ to the flags.</source>
        <translation>无法从 %1 的扩展名判断其语言。请在选项中添加 -x c 或 -x c++。</translation>
    </message>
    <message>
        <source>The text could not be written to %1. Is the disk full?</source>
        <translation>无法将文本写入 %1。磁盘是否已满？</translation>
    </message>
    <message>
        <source>GCC is dumping every function, which is slow, because a build folder has no plugin headers.</source>
        <translation>由于构建文件夹没有插件头文件，GCC 正在转储所有函数，速度较慢。</translation>
    </message>
    <message>
        <source>GCC is dumping every function, which is slow. Install the package %1 to speed this up.</source>
        <translation>GCC 正在转储所有函数，速度较慢。安装软件包 %1 可以加快速度。</translation>
    </message>
    <message>
        <source>GCC is dumping every function, which is slow, because Gimlet&apos;s plugin could not be built: %1</source>
        <translation>由于无法构建 Gimlet 的插件，GCC 正在转储所有函数，速度较慢：%1</translation>
    </message>
    <message>
        <source>The entry for %1 in %2 has no command that can be read.</source>
        <translation>%2 中 %1 的条目没有可读取的命令。</translation>
    </message>
    <message>
        <source>%1 compiles %2 in the folder %3, which does not exist.</source>
        <translation>%1 在文件夹 %3 中编译 %2，但该文件夹不存在。</translation>
    </message>
    <message>
        <source>%1 could not be read.</source>
        <translation>无法读取 %1。</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB.</source>
        <translation>%1 超过了 %2 MB。</translation>
    </message>
    <message>
        <source>%1 is not valid JSON, at line %2: %3.</source>
        <translation>%1 不是有效的 JSON，位于第 %2 行：%3。</translation>
    </message>
    <message>
        <source>%1 is not a list of compile commands.</source>
        <translation>%1 不是编译命令列表。</translation>
    </message>
    <message>
        <source>%1 has no entry for %2.</source>
        <translation>%1 中没有 %2 的条目。</translation>
    </message>
    <message>
        <source>The driver did not say what it runs. %1</source>
        <translation>驱动程序未说明它运行了什么。%1</translation>
    </message>
    <message>
        <source>%1 It is part of binutils.</source>
        <translation>%1 它是 binutils 的一部分。</translation>
    </message>
    <message>
        <source>%1 is not a GCC build folder: it has no xgcc and no gcc/xgcc.</source>
        <translation>%1 不是 GCC 构建文件夹：其中既没有 xgcc，也没有 gcc/xgcc。</translation>
    </message>
    <message>
        <source>The compiler %1 was not found. Install GCC (on Debian, the packages gcc and g++), or name another compiler.</source>
        <translation>未找到编译器 %1。请安装 GCC（在 Debian 上是软件包 gcc 和 g++），或指定其他编译器。</translation>
    </message>
    <message>
        <source>%1 is Clang. Gimlet reads GCC&apos;s dumps, so it needs GCC.</source>
        <translation>%1 是 Clang。Gimlet 读取的是 GCC 的转储，因此需要 GCC。</translation>
    </message>
    <message>
        <source>%1 is not GCC.</source>
        <translation>%1 不是 GCC。</translation>
    </message>
    <message>
        <source>%1 is GCC %2. Gimlet needs GCC 11 or later.</source>
        <translation>%1 是 GCC %2。Gimlet 需要 GCC 11 或更高版本。</translation>
    </message>
    <message>
        <source>%1, bundled</source>
        <translation>%1，内置</translation>
    </message>
    <message>
        <source>%1, build folder</source>
        <translation>%1，构建文件夹</translation>
    </message>
    <message>
        <source>%1 cannot compile this language. Only %2 can, and only for this machine.</source>
        <translation>%1 无法编译此语言。只有 %2 可以，且仅限本机。</translation>
    </message>
    <message>
        <source>What it refers to differs.</source>
        <translation>它所引用的内容不同。</translation>
    </message>
    <message>
        <source>against the other build</source>
        <translation>相对于另一构建</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>相对于 %1</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>已移动</translation>
    </message>
    <message>
        <source>moved to bb %1</source>
        <translation>移到 bb %1</translation>
    </message>
    <message>
        <source>moved from bb %1</source>
        <translation>移自 bb %1</translation>
    </message>
    <message>
        <source>copied as %1</source>
        <translation>复制为 %1</translation>
    </message>
    <message>
        <source>a copy of %1</source>
        <translation>%1 的副本</translation>
    </message>
    <message>
        <source>merged into %1</source>
        <translation>合并到 %1</translation>
    </message>
    <message>
        <source>merged from %1</source>
        <translation>合并自 %1</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>现为 %1</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>原为 %1</translation>
    </message>
    <message>
        <source>the build without %1</source>
        <translation>不含 %1 的构建</translation>
    </message>
    <message>
        <source>the earlier source (%1)</source>
        <translation>先前的源代码（%1）</translation>
    </message>
    <message>
        <source>The two are the same at every pass.</source>
        <translation>两者在每个 Pass 都相同。</translation>
    </message>
    <message>
        <source>The two are the same at every pass, but their assembly differs.</source>
        <translation>两者在每个 Pass 都相同，但汇编不同。</translation>
    </message>
    <message>
        <source>They part at %1, but end in the same assembly.</source>
        <translation>两者从 %1 开始不同，但最终汇编相同。</translation>
    </message>
    <message>
        <source>They part at %1.</source>
        <translation>两者从 %1 开始不同。</translation>
    </message>
    <message>
        <source>The other build failed. %1</source>
        <translation>另一构建失败。%1</translation>
    </message>
    <message>
        <source>The other build, %1, has no function %2.</source>
        <translation>另一构建（%1）中没有函数 %2。</translation>
    </message>
    <message>
        <source>GCC wrote %1 without running its passes.</source>
        <translation>GCC 未运行 Pass 就生成了 %1。</translation>
    </message>
    <message>
        <source>The compile was cancelled.</source>
        <translation>编译已取消。</translation>
    </message>
    <message>
        <source>GCC crashed: %1</source>
        <translation>GCC 崩溃：%1</translation>
    </message>
    <message>
        <source>GCC reported an error: %1</source>
        <translation>GCC 报告了错误：%1</translation>
    </message>
    <message>
        <source>to the source (%1 is not here, or is newer than its dumps)</source>
        <translation>到源代码（%1 不存在，或比其转储更新）</translation>
    </message>
    <message>
        <source>from GIMPLE to the source (no -lineno)</source>
        <translation>从 GIMPLE 到源代码（缺少 -lineno）</translation>
    </message>
    <message>
        <source>from GIMPLE to RTL (no -fdump-rtl-all-details)</source>
        <translation>从 GIMPLE 到 RTL（缺少 -fdump-rtl-all-details）</translation>
    </message>
    <message>
        <source>to the assembly (there is no .s file)</source>
        <translation>到汇编（没有 .s 文件）</translation>
    </message>
    <message>
        <source>from RTL to the assembly (that takes -dp and -fdump-rtl-final)</source>
        <translation>从 RTL 到汇编（需要 -dp 和 -fdump-rtl-final）</translation>
    </message>
    <message>
        <source>from inlined code to its calls</source>
        <translation>从内联代码到其调用处</translation>
    </message>
    <message>
        <source>These dumps were made elsewhere, and lack the links %1.</source>
        <translation>这些转储是在别处生成的，缺少以下关联：%1。</translation>
    </message>
    <message>
        <source>%1 is not a source file, and has none of GCC&apos;s dumps in it.</source>
        <translation>%1 不是源文件，其中也没有 GCC 的转储。</translation>
    </message>
    <message>
        <source>%1 has the dumps of several files: %2. Open any one dump of the file that you mean.</source>
        <translation>%1 含有多个文件的转储：%2。请打开所需文件的任意一个转储。</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>词法单元</translation>
    </message>
    <message>
        <source>Syntax Tree</source>
        <translation>语法树</translation>
    </message>
    <message>
        <source>Handed to GCC</source>
        <translation>交给 GCC 的内容</translation>
    </message>
    <message>
        <source>tree-sitter&apos;s tree of the text as written, not GCC&apos;s</source>
        <translation>tree-sitter 对原文生成的树，并非 GCC 的</translation>
    </message>
    <message>
        <source>from the lexer of %1</source>
        <translation>来自 %1 的词法分析器</translation>
    </message>
    <message>
        <source>from the parser of %1</source>
        <translation>来自 %1 的语法分析器</translation>
    </message>
    <message>
        <source>what %1 built with libgccjit</source>
        <translation>%1 用 libgccjit 构建的内容</translation>
    </message>
    <message>
        <source>From headers (%1)</source>
        <translation>来自头文件（%1）</translation>
    </message>
    <message>
        <source>deleting</source>
        <translation>带释放</translation>
    </message>
    <message>
        <source>merged</source>
        <translation>已合并</translation>
    </message>
    <message>
        <source>inlined</source>
        <translation>已内联</translation>
    </message>
    <message>
        <source>no code</source>
        <translation>无代码</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>已替换</translation>
    </message>
    <message>
        <source>throws</source>
        <translation>抛出</translation>
    </message>
    <message>
        <source>tail call</source>
        <translation>尾调用</translation>
    </message>
    <message>
        <source>fake</source>
        <translation>虚假</translation>
    </message>
    <message>
        <source>abnormal</source>
        <translation>非常规</translation>
    </message>
    <message>
        <source>true</source>
        <translation>真</translation>
    </message>
    <message>
        <source>false</source>
        <translation>假</translation>
    </message>
    <message>
        <source>falls</source>
        <translation>顺序执行</translation>
    </message>
    <message>
        <source>jumps</source>
        <translation>跳转</translation>
    </message>
    <message>
        <source>the other&apos;s</source>
        <translation>另一构建的</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>%1: loop depth %2, dominated by %3</source>
        <translation>%1：循环深度 %2，受 %3 支配</translation>
    </message>
    <message>
        <source>printed</source>
        <translation>已输出</translation>
    </message>
    <message>
        <source>source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>written at</source>
        <translation>定义于</translation>
    </message>
    <message>
        <source>called at</source>
        <translation>调用于</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1，在 %2 中</translation>
    </message>
    <message>
        <source>A guess: at some pass, only the source position agreed.</source>
        <translation>推测：在某个 Pass 中仅源代码位置一致。</translation>
    </message>
    <message>
        <source>the other&apos;s %1</source>
        <translation>另一构建的 %1</translation>
    </message>
    <message>
        <source>loop header</source>
        <translation>循环头</translation>
    </message>
    <message>
        <source>only here</source>
        <translation>仅此处有</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>The exploration&apos;s headers could not be unpacked in %1. Their names may clash, or the disk may be full.</source>
        <translation>无法将探索的头文件解包到 %1。可能是名称冲突，或磁盘已满。</translation>
    </message>
    <message>
        <source>The compiler %1, which this exploration names, is not installed here.</source>
        <translation>此探索指定的编译器 %1 未在本机安装。</translation>
    </message>
    <message>
        <source>This exploration was saved with GCC %1 for %2, and is shown with GCC %3 for %4. The passes and the code may differ.</source>
        <translation>此探索是用面向 %2 的 GCC %1 保存的，现在用面向 %4 的 GCC %3 显示。Pass 和代码可能不同。</translation>
    </message>
    <message>
        <source>%1 has the same version and target, and stands in for it.</source>
        <translation>%1 的版本和目标相同，已用它代替。</translation>
    </message>
    <message>
        <source>optimized</source>
        <translation>已优化</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>未优化</translation>
    </message>
    <message>
        <source>note</source>
        <translation>注</translation>
    </message>
    <message>
        <source>No instruction comes from line %1, so its breakpoint cannot stop the program.</source>
        <translation>没有指令来自第 %1 行，因此该行的断点无法让程序停下。</translation>
    </message>
    <message>
        <source>Its field &quot;%1&quot; is missing or wrong.</source>
        <translation>其字段 &quot;%1&quot; 缺失或有误。</translation>
    </message>
    <message>
        <source>The name %1 leads out of the exploration.</source>
        <translation>名称 %1 指向了探索之外。</translation>
    </message>
    <message>
        <source>It has more than %1 headers.</source>
        <translation>其头文件超过 %1 个。</translation>
    </message>
    <message>
        <source>The header %1 is not text.</source>
        <translation>头文件 %1 不是文本。</translation>
    </message>
    <message>
        <source>It has more than %1 flags.</source>
        <translation>其选项超过 %1 个。</translation>
    </message>
    <message>
        <source>This exploration cannot be saved. %1</source>
        <translation>无法保存此探索。%1</translation>
    </message>
    <message>
        <source>This exploration would be larger than the %1 MB that Gimlet opens.</source>
        <translation>此探索将超过 Gimlet 可打开的 %1 MB。</translation>
    </message>
    <message>
        <source>%1 is damaged or cut short, at line %2: %3.</source>
        <translation>%1 已损坏或不完整，位于第 %2 行：%3。</translation>
    </message>
    <message>
        <source>%1 is not a saved exploration.</source>
        <translation>%1 不是已保存的探索。</translation>
    </message>
    <message>
        <source>%1 is in version %2 of the format, and this Gimlet reads up to version %3. Open it with a newer Gimlet.</source>
        <translation>%1 的格式版本为 %2，而此 Gimlet 最高只能读取版本 %3。请用较新的 Gimlet 打开。</translation>
    </message>
    <message>
        <source>%1 cannot be opened. %2</source>
        <translation>无法打开 %1。%2</translation>
    </message>
    <message>
        <source>function from a header</source>
        <translation>头文件中的函数</translation>
    </message>
    <message>
        <source>function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>%1 is not a source file.</source>
        <translation>%1 不是源文件。</translation>
    </message>
    <message>
        <source>%1 is larger than the %2 MB that Gimlet opens.</source>
        <translation>%1 超过了 Gimlet 可打开的 %2 MB。</translation>
    </message>
    <message>
        <source>%1 could not be read: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>无法保存 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is what the export is made from. Choose another name.</source>
        <translation>%1 是导出内容的来源。请选择其他名称。</translation>
    </message>
    <message>
        <source>The driver runs this, to make %1 from %2</source>
        <translation>驱动程序运行以下命令，由 %2 生成 %1</translation>
    </message>
    <message>
        <source>To see the passes, Gimlet adds these flags and, where it can, its plugin. They change no instruction</source>
        <translation>为了查看各个 Pass，Gimlet 会添加这些选项，并尽可能加载其插件。它们不会改变任何指令</translation>
    </message>
    <message numerus="yes">
        <source>%1 %2 · %n line(s)</source>
        <translation>
            <numerusform>%1 %2 · %n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Written as: %1</source>
        <translation>原文：%1</translation>
    </message>
    <message>
        <source>before  %1</source>
        <translation>之前  %1</translation>
    </message>
    <message>
        <source>after   %1</source>
        <translation>之后  %1</translation>
    </message>
    <message>
        <source>No program was made</source>
        <translation>未生成程序</translation>
    </message>
    <message>
        <source>%1 has no function main, which the start files call.</source>
        <translation>%1 没有启动文件要调用的 main 函数。</translation>
    </message>
    <message>
        <source>That is as it should be for a part of a program. Add a main to see it linked.</source>
        <translation>对于程序的一部分，这是正常的。添加 main 即可查看链接结果。</translation>
    </message>
    <message>
        <source>nothing supplies it: another file or a library is needed</source>
        <translation>没有提供者：需要其他文件或库</translation>
    </message>
    <message>
        <source>the linker itself, or nothing needs it</source>
        <translation>由链接器自身提供，或没有用到</translation>
    </message>
    <message>
        <source>Who supplies each undefined symbol</source>
        <translation>每个未定义符号由谁提供</translation>
    </message>
    <message>
        <source>Addresses that were filled in, in %1</source>
        <translation>%1 中已填入的地址</translation>
    </message>
    <message>
        <source>Start files and libraries, in the order in which they are read</source>
        <translation>启动文件和库，按读取顺序排列</translation>
    </message>
    <message>
        <source>Addresses within their sections, and bytes</source>
        <translation>节内地址和字节</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>节</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>Relocations that are still open</source>
        <translation>尚未完成的重定位</translation>
    </message>
    <message>
        <source>Preprocess</source>
        <translation>预处理</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>编译</translation>
    </message>
    <message>
        <source>Assemble</source>
        <translation>汇编</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>The driver runs no program of its own for this stage of this file.</source>
        <translation>对于此文件的这一阶段，驱动程序不运行单独的程序。</translation>
    </message>
    <message>
        <source>The stage failed</source>
        <translation>此阶段失败</translation>
    </message>
    <message>
        <source>spilled to memory</source>
        <translation>溢出到内存</translation>
    </message>
    <message>
        <source>reloaded from memory</source>
        <translation>从内存重新加载</translation>
    </message>
    <message>
        <source>given registers</source>
        <translation>已分配寄存器</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>created</source>
        <translation>已创建</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>merged into insn %1</source>
        <translation>合并到 insn %1</translation>
    </message>
    <message>
        <source>put into SSA form</source>
        <translation>转为 SSA 形式</translation>
    </message>
    <message>
        <source>expanded</source>
        <translation>已展开</translation>
    </message>
    <message>
        <source>inlined here</source>
        <translation>内联到此处</translation>
    </message>
    <message>
        <source>hoisted out of a loop</source>
        <translation>提升到循环之前</translation>
    </message>
    <message>
        <source>moved out of a loop</source>
        <translation>移出循环</translation>
    </message>
    <message>
        <source>made a tail call</source>
        <translation>转为尾调用</translation>
    </message>
    <message>
        <source>Exact link: GCC expanded the statement into this insn.</source>
        <translation>精确关联：GCC 将该语句展开成了此 insn。</translation>
    </message>
    <message>
        <source>Linked through a pass&apos;s log: split, merged, copied or reloaded.</source>
        <translation>通过 Pass 的日志关联：拆分、合并、复制或重新加载。</translation>
    </message>
    <message>
        <source>Made by GCC: %1.</source>
        <translation>由 GCC 生成：%1。</translation>
    </message>
    <message>
        <source>A guess: only the source position agrees.</source>
        <translation>推测：仅源代码位置一致。</translation>
    </message>
    <message>
        <source>No statement is known for this.</source>
        <translation>没有已知的对应语句。</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>GIMPLE, early</source>
        <translation>GIMPLE（早期）</translation>
    </message>
    <message>
        <source>takes over the parameters</source>
        <translation>接收参数</translation>
    </message>
    <message>
        <source>hands back the result</source>
        <translation>传回结果</translation>
    </message>
    <message>
        <source>prologue or epilogue</source>
        <translation>函数序言或尾声</translation>
    </message>
    <message>
        <source>a copy for a PHI</source>
        <translation>为 PHI 所做的复制</translation>
    </message>
    <message>
        <source>a copy between registers</source>
        <translation>寄存器之间的复制</translation>
    </message>
    <message>
        <source>saves or restores a register</source>
        <translation>保存或恢复寄存器</translation>
    </message>
    <message>
        <source>a jump between blocks</source>
        <translation>基本块之间的跳转</translation>
    </message>
    <message>
        <source>a no-op that marks a place</source>
        <translation>用于标记位置的空操作</translation>
    </message>
    <message numerus="yes">
        <source>%n added</source>
        <translation>
            <numerusform>新增 %n 条</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed</source>
        <translation>
            <numerusform>修改 %n 条</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n removed</source>
        <translation>
            <numerusform>删除 %n 条</numerusform>
        </translation>
    </message>
    <message>
        <source>No change</source>
        <translation>无更改</translation>
    </message>
    <message>
        <source>Only blocks or edges changed</source>
        <translation>仅基本块或边有变化</translation>
    </message>
    <message>
        <source>First form</source>
        <translation>初始形式</translation>
    </message>
    <message>
        <source>The dumps came without their assembly.</source>
        <translation>这些转储未附带汇编。</translation>
    </message>
    <message>
        <source>GCC wrote %1 directly, without running its passes.</source>
        <translation>GCC 直接生成了 %1，没有运行 Pass。</translation>
    </message>
    <message>
        <source>GCC crashed before it wrote the assembly.</source>
        <translation>GCC 在写出汇编之前崩溃了。</translation>
    </message>
    <message>
        <source>%1 was merged with %2, which is identical.</source>
        <translation>%1 已与完全相同的 %2 合并。</translation>
    </message>
    <message>
        <source>%1 has no code of its own: GCC replaced it by a clone or a part.</source>
        <translation>%1 没有自己的代码：GCC 用克隆或拆出的部分替换了它。</translation>
    </message>
    <message>
        <source>%1 has no code of its own: it was inlined into its callers.</source>
        <translation>%1 没有自己的代码：它已被内联到调用者中。</translation>
    </message>
    <message>
        <source>%1 has no code in this file: nothing here needed it in the end.</source>
        <translation>%1 在此文件中没有代码：最终这里没有用到它。</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>以及另外 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Controlled by %1.</source>
        <translation>由 %1 控制。</translation>
    </message>
    <message>
        <source>Insns: %1</source>
        <translation>insn：%1</translation>
    </message>
    <message>
        <source>Statements: %1</source>
        <translation>语句：%1</translation>
    </message>
    <message>
        <source>%1 · Blocks: %2</source>
        <translation>%1 · 基本块：%2</translation>
    </message>
    <message>
        <source>No pass %1 visited this function.</source>
        <translation>没有名为 %1 的 Pass 处理过此函数。</translation>
    </message>
    <message>
        <source>Several passes are called %1.</source>
        <translation>有多个 Pass 名为 %1。</translation>
    </message>
    <message>
        <source>%1 Choose one of: %2.</source>
        <translation>%1 请从中选择一个：%2。</translation>
    </message>
    <message>
        <source>That takes the source and a compiler, but these are dumps that were made elsewhere.</source>
        <translation>这需要源代码和编译器，但这些是在别处生成的转储。</translation>
    </message>
    <message>
        <source>These dumps name no function.</source>
        <translation>这些转储中没有任何函数。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 是空的。</translation>
    </message>
    <message>
        <source>%1 has no function that GCC compiles. Unused static and inline functions get no code.</source>
        <translation>%1 中没有 GCC 会编译的函数。未使用的 static 和 inline 函数不会生成代码。</translation>
    </message>
    <message>
        <source>inlined with %1 at %2</source>
        <translation>随 %1 内联于 %2</translation>
    </message>
    <message>
        <source>GCC gave this statement no source position.</source>
        <translation>GCC 没有为此语句记录源代码位置。</translation>
    </message>
    <message>
        <source>It has no function main.</source>
        <translation>没有 main 函数。</translation>
    </message>
    <message>
        <source>Nothing defines %1. The runtime of mrmr16 has putchar, puts, exit, abort, memcpy, memmove, memset, memcmp and strlen.</source>
        <translation>%1 没有定义。mrmr16 的运行时库提供 putchar、puts、exit、abort、memcpy、memmove、memset、memcmp 和 strlen。</translation>
    </message>
    <message>
        <source>The simulator does not understand the line “%1”.</source>
        <translation>模拟器无法理解“%1”这一行。</translation>
    </message>
    <message>
        <source>The runtime of mrmr16 calls no constructors or destructors.</source>
        <translation>mrmr16 的运行时库不会调用构造函数或析构函数。</translation>
    </message>
    <message>
        <source>Its code and data do not fit in the 64 KB of mrmr16.</source>
        <translation>其代码和数据超出了 mrmr16 的 64 KB。</translation>
    </message>
    <message>
        <source>It divided by zero.</source>
        <translation>发生了除以零。</translation>
    </message>
    <message>
        <source>It went to the address %1, where no instruction is.</source>
        <translation>跳转到了没有指令的地址 %1。</translation>
    </message>
    <message>
        <source>It used the address %1, where no memory is.</source>
        <translation>访问了没有内存的地址 %1。</translation>
    </message>
    <message>
        <source>It used its code at the address %1 as data.</source>
        <translation>把地址 %1 处的代码当作数据使用。</translation>
    </message>
    <message>
        <source>It used a word at the odd address %1.</source>
        <translation>在奇数地址 %1 处访问了一个字。</translation>
    </message>
    <message>
        <source>Its stack has used up the memory.</source>
        <translation>栈耗尽了内存。</translation>
    </message>
    <message>
        <source>It called abort.</source>
        <translation>调用了 abort。</translation>
    </message>
    <message>
        <source>It wrote to a constant, at the address %1.</source>
        <translation>写入了地址 %1 处的常量。</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1，或 %2</translation>
    </message>
    <message>
        <source>signed %1, unsigned %2</source>
        <translation>有符号 %1，无符号 %2</translation>
    </message>
    <message>
        <source>The program crashed in %1. %2</source>
        <translation>程序在 %1 中崩溃。%2</translation>
    </message>
    <message>
        <source>The program was stopped after %L1 instructions. It may be in an endless loop.</source>
        <translation>程序执行 %L1 条指令后被停止。它可能陷入了死循环。</translation>
    </message>
    <message>
        <source>%1 has no runtime.s beside it.</source>
        <translation>%1 旁边没有 runtime.s。</translation>
    </message>
    <message>
        <source>A program for mrmr16 takes no arguments.</source>
        <translation>mrmr16 的程序不接受参数。</translation>
    </message>
    <message>
        <source>The machine description of this build folder could not be indexed: %1</source>
        <translation>无法为此构建文件夹的机器描述建立索引：%1</translation>
    </message>
    <message>
        <source>The sources of this build folder were not found, so neither was its machine description.</source>
        <translation>未找到此构建文件夹的源代码，因此也找不到其机器描述。</translation>
    </message>
    <message>
        <source>%1 has changed since this compiler was built. Build it again to see its patterns.</source>
        <translation>%1 在此编译器构建之后已被更改。请重新构建以查看其指令模式。</translation>
    </message>
    <message>
        <source>No machine descriptions are installed. They come with Gimlet&apos;s packages, and in a checkout the command packaging/quickstart patterns makes them.</source>
        <translation>未安装机器描述。Gimlet 的软件包自带它们；在源码目录中可用命令 packaging/quickstart patterns 生成。</translation>
    </message>
    <message>
        <source>Gimlet has no machine description of GCC %1 for %2. It reads one from a GCC build folder, if you add that as a compiler.</source>
        <translation>Gimlet 没有面向 %2 的 GCC %1 的机器描述。若将 GCC 构建文件夹添加为编译器，即可从中读取。</translation>
    </message>
    <message>
        <source>the compiler before it was built again</source>
        <translation>重新构建之前的编译器</translation>
    </message>
    <message>
        <source>Printed as</source>
        <translation>输出为</translation>
    </message>
    <message>
        <source>The pass %1 made it with the %2 at %3</source>
        <translation>Pass %1 用 %3 处的 %2 生成了它</translation>
    </message>
    <message>
        <source>The pass %1 will replace it with the %2 at %3</source>
        <translation>Pass %1 将用 %3 处的 %2 替换它</translation>
    </message>
    <message>
        <source>Operands, their predicates and constraints. GCC chose alternative %1</source>
        <translation>操作数及其谓词和约束。GCC 选择了备选项 %1</translation>
    </message>
    <message>
        <source>Operands, their predicates and constraints</source>
        <translation>操作数及其谓词和约束</translation>
    </message>
    <message>
        <source>Output template: C++ that returns the text</source>
        <translation>输出模板：返回文本的 C++ 代码</translation>
    </message>
    <message>
        <source>Output template</source>
        <translation>输出模板</translation>
    </message>
    <message>
        <source>%1, with its iterators resolved</source>
        <translation>%1（迭代器已展开）</translation>
    </message>
    <message>
        <source>As it is written at %1</source>
        <translation>%1 处的原文</translation>
    </message>
    <message>
        <source>At this pass the insn has no pattern. GCC finds them in vregs and after each change; a use, a clobber or an asm needs none.</source>
        <translation>在此 Pass 中该 insn 没有指令模式。GCC 会在 vregs 中以及每次修改后进行匹配；use、clobber 或 asm 则不需要。</translation>
    </message>
    <message>
        <source>The machine description that Gimlet has does not agree with this compiler, so it is not shown.</source>
        <translation>Gimlet 现有的机器描述与此编译器不符，因此不予显示。</translation>
    </message>
    <message>
        <source>The compiler for mrmr16 is not installed. It comes with Gimlet&apos;s packages, and in a checkout the command packaging/quickstart mrmr16 builds it.</source>
        <translation>未安装 mrmr16 的编译器。Gimlet 的软件包自带它；在源码目录中可用命令 packaging/quickstart mrmr16 构建。</translation>
    </message>
    <message>
        <source>mrmr16 has no assembler, since its encodings are unknown. The simulator runs the text.</source>
        <translation>mrmr16 的指令编码未知，因此没有汇编器。模拟器直接运行文本。</translation>
    </message>
    <message>
        <source>mrmr16 has no linker. The simulator adds the runtime and gives each label its address.</source>
        <translation>mrmr16 没有链接器。模拟器会加入运行时库，并为每个标号分配地址。</translation>
    </message>
    <message>
        <source>The settings were damaged. Gimlet has kept what it could read, and the old file as %1.</source>
        <translation>设置已损坏。Gimlet 保留了能读取的部分，并将旧文件存为 %1。</translation>
    </message>
    <message>
        <source>%1 was stopped because it had done nothing for %2 s.</source>
        <translation>%1 因 %2 秒内毫无动作而被停止。</translation>
    </message>
    <message>
        <source>%1 was stopped because it took more than %2 MB of memory.</source>
        <translation>%1 因占用内存超过 %2 MB 而被停止。</translation>
    </message>
    <message>
        <source>%1 was stopped after writing more than %2 MB.</source>
        <translation>%1 写入超过 %2 MB 后被停止。</translation>
    </message>
    <message>
        <source>Left out, since Gimlet makes its own dumps and writes nothing beside your files: %1.</source>
        <translation>已省略，因为 Gimlet 自行生成转储，且不在您的文件旁写入任何内容：%1。</translation>
    </message>
    <message>
        <source>A macro or a template may be expanding without end.</source>
        <translation>可能有宏或模板在无休止地展开。</translation>
    </message>
    <message>
        <source>GCC ran out of memory.</source>
        <translation>GCC 内存不足。</translation>
    </message>
    <message>
        <source>It was %1.</source>
        <translation>原为 %1。</translation>
    </message>
    <message>
        <source>The program is not paused.</source>
        <translation>程序未暂停。</translation>
    </message>
    <message>
        <source>%1 may hold unsaved edits, but this Gimlet cannot read it.</source>
        <translation>%1 可能含有未保存的修改，但此版本的 Gimlet 无法读取。</translation>
    </message>
</context>
<context>
    <name>Translations</name>
    <message>
        <source>English</source>
        <extracomment>Give the name of your own language, and say that it is model-translated.</extracomment>
        <translation>简体中文（由 AI 模型翻译）</translation>
    </message>
    <message>
        <source>Gimlet will use this language from its next start.</source>
        <translation>Gimlet 将从下次启动起使用此语言。</translation>
    </message>
</context>
<context>
    <name>gimlet::AssemblyPane</name>
    <message>
        <source>Assembly</source>
        <translation>汇编</translation>
    </message>
    <message>
        <source>AT&amp;T syntax</source>
        <translation>AT&amp;T 语法</translation>
    </message>
    <message>
        <source>Intel syntax (-masm=intel)</source>
        <translation>Intel 语法 (-masm=intel)</translation>
    </message>
    <message>
        <source>&amp;Whole File</source>
        <translation>整个文件(&amp;W)</translation>
    </message>
    <message>
        <source>D&amp;irectives</source>
        <translation>伪指令(&amp;I)</translation>
    </message>
    <message>
        <source>Demangled &amp;Names</source>
        <translation>还原的名称(&amp;N)</translation>
    </message>
    <message>
        <source>Intel &amp;Syntax</source>
        <translation>Intel 语法(&amp;S)</translation>
    </message>
</context>
<context>
    <name>gimlet::AssemblyPresenter</name>
    <message>
        <source>whole file</source>
        <translation>整个文件</translation>
    </message>
    <message>
        <source>The rest of the file follows with the plain compile.</source>
        <translation>文件的其余部分将在常规编译完成后显示。</translation>
    </message>
</context>
<context>
    <name>gimlet::BisectDialog</name>
    <message>
        <source>Which Pass Changes the Program?</source>
        <translation>哪个 Pass 改变了程序行为？</translation>
    </message>
    <message>
        <source>Gimlet builds and runs the program about twenty times, with more or fewer passes on, and compares its output and its exit status.</source>
        <translation>Gimlet 会在启用不同数量 Pass 的情况下构建并运行程序约二十次，并比较其输出和退出状态。</translation>
    </message>
    <message>
        <source>optional, such as: ./check.sh {}</source>
        <translation>可选，例如：./check.sh {}</translation>
    </message>
    <message>
        <source>Run in place of the program. The program&apos;s path stands for {}, or else comes last.</source>
        <translation>代替程序运行。程序的路径会替换 {}，若没有则放在最后。</translation>
    </message>
    <message>
        <source>&amp;Test command</source>
        <translation>测试命令(&amp;T)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Run the Program</source>
        <translation>运行程序</translation>
    </message>
    <message>
        <source>Go to the Pass</source>
        <translation>转到该 Pass</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
</context>
<context>
    <name>gimlet::Bisector</name>
    <message>
        <source>does not end</source>
        <translation>不会结束</translation>
    </message>
    <message>
        <source>dies of signal %1 (%2)</source>
        <translation>因信号 %1（%2）终止</translation>
    </message>
    <message>
        <source>ends with status %1</source>
        <translation>以状态码 %1 结束</translation>
    </message>
    <message>
        <source>prints “%1” and %2</source>
        <translation>输出“%1”，且%2</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>以及另外 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>The result changes with one of %1. The builds between them failed.</source>
        <translation>结果因 %1 之一而改变。它们之间的构建均告失败。</translation>
    </message>
    <message>
        <source>The result first changes with %1, in %2.</source>
        <translation>结果首次改变于 %1，位于 %2 中。</translation>
    </message>
    <message>
        <source>The result first changes with %1.</source>
        <translation>结果首次改变于 %1。</translation>
    </message>
    <message>
        <source>%1 It may be in any of: %2.</source>
        <translation>%1 可能位于以下任何一个之中：%2。</translation>
    </message>
    <message>
        <source>The result is not repeatable: one build behaved differently from run to run, so no pass can be blamed.</source>
        <translation>结果不可重复：同一构建每次运行的表现不同，因此无法归咎于任何 Pass。</translation>
    </message>
    <message>
        <source>Its standard output and its exit status do not differ: with all optional passes and with none, it %1.</source>
        <translation>其标准输出和退出状态没有差异：无论启用全部可选 Pass 还是全部禁用，它都%1。</translation>
    </message>
    <message>
        <source>Before, it %1.</source>
        <translation>之前，它%1。</translation>
    </message>
    <message>
        <source>After, it %1.</source>
        <translation>之后，它%1。</translation>
    </message>
    <message>
        <source>More often than GCC is wrong, the pass has exposed undefined behaviour in the program.</source>
        <translation>比起 GCC 出错，更常见的情况是该 Pass 暴露了程序中的未定义行为。</translation>
    </message>
    <message numerus="yes">
        <source>It only builds with the first %n optional pass(es) on, so those were not tried.</source>
        <translation>
            <numerusform>只有启用前 %n 个可选 Pass 才能构建，因此未对它们进行尝试。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 builds failed and were skipped.</source>
        <translation>%2 次构建中有 %1 次失败，已跳过。</translation>
    </message>
    <message>
        <source>Trying build %1…</source>
        <translation>正在尝试第 %1 次构建…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>查找已取消。</translation>
    </message>
</context>
<context>
    <name>gimlet::BuildBar</name>
    <message>
        <source>more flags</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>More flags</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>编译器</translation>
    </message>
    <message>
        <source>Compile with %1</source>
        <translation>使用 %1 编译</translation>
    </message>
</context>
<context>
    <name>gimlet::Builder</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>GCC %1, on %2, for %3
%4</source>
        <translation>GCC %1，运行于 %2，目标为 %3
%4</translation>
    </message>
    <message>
        <source>Gimlet&apos;s own front end, on libgccjit. It compiles for this machine only.</source>
        <translation>Gimlet 自带的前端，基于 libgccjit。它只为本机编译。</translation>
    </message>
    <message>
        <source>The compile was cancelled.</source>
        <translation>编译已取消。</translation>
    </message>
    <message>
        <source>The check against the plain compile was cancelled.</source>
        <translation>与常规编译的核对已取消。</translation>
    </message>
    <message>
        <source>There is no function %1.</source>
        <translation>没有函数 %1。</translation>
    </message>
    <message>
        <source>Several functions are called %1; this is the first.</source>
        <translation>有多个函数名为 %1；这是第一个。</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>正在编译…</translation>
    </message>
    <message>
        <source>Stale: this is the last good result. %1</source>
        <translation>已过时：这是最近一次成功的结果。%1</translation>
    </message>
    <message>
        <source>%1 — The passes before the crash can be browsed.</source>
        <translation>%1 — 可以浏览崩溃之前的 Pass。</translation>
    </message>
    <message>
        <source>Checking against the plain compile…</source>
        <translation>正在与常规编译核对…</translation>
    </message>
    <message>
        <source>Up to date. %1</source>
        <translation>已是最新。%1</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>已是最新</translation>
    </message>
</context>
<context>
    <name>gimlet::Classroom</name>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Your Files</source>
        <translation>您的文件</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>A source file or a lesson</source>
        <translation>源文件或课程</translation>
    </message>
    <message>
        <source>New C File</source>
        <translation>新建 C 文件</translation>
    </message>
    <message>
        <source>It compiles as you type</source>
        <translation>边输入边编译</translation>
    </message>
    <message>
        <source>Open a Lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Lessons (%1)</source>
        <translation>课程 (%1)</translation>
    </message>
    <message>
        <source>%1

Allow it? If not, the lesson stays closed. A yes is remembered for this file.</source>
        <translation>%1

是否允许？若不允许，课程将不会打开。若允许，将为此文件记住。</translation>
    </message>
</context>
<context>
    <name>gimlet::CompareBar</name>
    <message>
        <source>Side by Side</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>The diff at this pass, and of the assembly</source>
        <translation>此 Pass 的差异以及汇编的差异</translation>
    </message>
    <message>
        <source>Stop Comparing</source>
        <translation>停止比较</translation>
    </message>
    <message>
        <source>First Difference</source>
        <translation>第一处差异</translation>
    </message>
    <message>
        <source>Go to the first pass after which the two differ</source>
        <translation>转到两者开始不同的第一个 Pass</translation>
    </message>
</context>
<context>
    <name>gimlet::CompareDialog</name>
    <message>
        <source>Compare with Another Build</source>
        <translation>与另一构建比较</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>&amp;Flags</source>
        <translation>选项(&amp;F)</translation>
    </message>
    <message>
        <source>C&amp;ompiler</source>
        <translation>编译器(&amp;O)</translation>
    </message>
</context>
<context>
    <name>gimlet::Comparer</name>
    <message>
        <source>There is no function to compare.</source>
        <translation>没有可比较的函数。</translation>
    </message>
    <message>
        <source>Compared with %1. %2</source>
        <translation>比较对象：%1。%2</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>正在编译…</translation>
    </message>
</context>
<context>
    <name>gimlet::DiagnosticsPane</name>
    <message>
        <source>Diagnostics</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>GCC has nothing to report.</source>
        <translation>GCC 没有需要报告的内容。</translation>
    </message>
    <message>
        <source>Diagnostics (%1)</source>
        <translation>诊断（%1）</translation>
    </message>
</context>
<context>
    <name>gimlet::Document</name>
    <message>
        <source>These are dumps that were made elsewhere. Their source is not here, or has changed since.</source>
        <translation>这些转储是在别处生成的。其源代码不存在，或此后已被更改。</translation>
    </message>
    <message>
        <source>The source of dumps that were made elsewhere.</source>
        <translation>在别处生成的转储所对应的源代码。</translation>
    </message>
    <message>
        <source>This file is not UTF-8, so it is read-only here. GCC compiles its own bytes.</source>
        <translation>此文件不是 UTF-8 编码，因此在这里为只读。GCC 编译的是其原始字节。</translation>
    </message>
    <message>
        <source>This file holds a character that the editor would turn into a line end, so it is read-only.</source>
        <translation>此文件含有会被编辑器变成换行符的字符，因此为只读。</translation>
    </message>
    <message>
        <source>%1 has no file of its own yet.</source>
        <translation>%1 还没有自己的文件。</translation>
    </message>
    <message>
        <source>The file has changed on disk.</source>
        <translation>文件已在磁盘上被更改。</translation>
    </message>
    <message>
        <source>The file is no longer on disk. Saving puts it back.</source>
        <translation>该文件已不在磁盘上。保存即可将其写回。</translation>
    </message>
    <message>
        <source>These are dumps that were made elsewhere. There is nothing to save.</source>
        <translation>这些转储是在别处生成的，没有可保存的内容。</translation>
    </message>
</context>
<context>
    <name>gimlet::DraftKeeper</name>
    <message>
        <source>Your unsaved edits would not outlast a crash. %1</source>
        <translation>若发生崩溃，未保存的修改将会丢失。%1</translation>
    </message>
</context>
<context>
    <name>gimlet::ExplainPane</name>
    <message>
        <source>Explain</source>
        <translation>解释</translation>
    </message>
</context>
<context>
    <name>gimlet::ExplainPresenter</name>
    <message>
        <source>The insn as GCC prints it:</source>
        <translation>GCC 输出的 insn 原样：</translation>
    </message>
    <message>
        <source>Click a GIMPLE statement, an insn, an instruction or some source code to read here what it does.</source>
        <translation>点击 GIMPLE 语句、insn、指令或源代码，即可在此查看它的作用。</translation>
    </message>
    <message>
        <source>These are the words for the insn that printed it: %1</source>
        <translation>以下说明针对输出该指令的 insn：%1</translation>
    </message>
    <message>
        <source>assembly</source>
        <translation>汇编</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>%1 之后</translation>
    </message>
    <message>
        <source>At this pass, no statement or insn stands for the selection.</source>
        <translation>在此 Pass 中，没有语句或 insn 对应所选内容。</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more.</source>
        <translation>
            <numerusform>还有 %n 条。</numerusform>
        </translation>
    </message>
    <message>
        <source>Click one of them in its pane to have its parts labelled.</source>
        <translation>在其窗格中点击其中一条，即可查看各部分的说明。</translation>
    </message>
</context>
<context>
    <name>gimlet::FindBar</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Previous match (Shift+F3)</source>
        <translation>上一个匹配项 (Shift+F3)</translation>
    </message>
    <message>
        <source>Next match (F3)</source>
        <translation>下一个匹配项 (F3)</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>关闭 (Esc)</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace this match</source>
        <translation>替换此匹配项</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Replace all matches</source>
        <translation>替换所有匹配项</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
</context>
<context>
    <name>gimlet::Finder</name>
    <message>
        <source>Go to a function, a pass or an action</source>
        <translation>转到函数、Pass 或操作</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
</context>
<context>
    <name>gimlet::FrontEndPane</name>
    <message>
        <source>Front End</source>
        <translation>前端</translation>
    </message>
</context>
<context>
    <name>gimlet::FrontEndPresenter</name>
    <message>
        <source>There is no syntax tree for this language.</source>
        <translation>此语言没有语法树。</translation>
    </message>
    <message>
        <source>There is nothing: the program is empty.</source>
        <translation>没有内容：程序是空的。</translation>
    </message>
    <message>
        <source>This function is not written out in this file.</source>
        <translation>此函数并未写在此文件中。</translation>
    </message>
</context>
<context>
    <name>gimlet::GraphView</name>
    <message>
        <source>Laying out the graph…</source>
        <translation>正在对图进行布局…</translation>
    </message>
</context>
<context>
    <name>gimlet::HeaderPresenter</name>
    <message>
        <source>Select code that was inlined from a header to see where it is written.</source>
        <translation>选择从头文件内联而来的代码，即可查看它写在哪里。</translation>
    </message>
    <message>
        <source>%1, read-only</source>
        <translation>%1，只读</translation>
    </message>
</context>
<context>
    <name>gimlet::HistoryPresenter</name>
    <message>
        <source>GCC made no statement of this.</source>
        <translation>GCC 没有由此生成语句。</translation>
    </message>
    <message>
        <source>Select an expression, a statement or an instruction to see what each pass did to it.</source>
        <translation>选择表达式、语句或指令，即可查看每个 Pass 对它做了什么。</translation>
    </message>
</context>
<context>
    <name>gimlet::IrPane</name>
    <message>
        <source>%1 graph</source>
        <translation>%1 图</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Blocks and edges</source>
        <translation>基本块和边</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>紧凑</translation>
    </message>
    <message>
        <source>One line for each insn</source>
        <translation>每条 insn 一行</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>完整</translation>
    </message>
    <message>
        <source>As GCC prints it</source>
        <translation>GCC 输出的原样</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>With declarations and jumps</source>
        <translation>包含声明和跳转</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Mark what the pass added, changed and removed (Ctrl+D)</source>
        <translation>标出此 Pass 新增、修改和删除的内容 (Ctrl+D)</translation>
    </message>
    <message>
        <source>&amp;Pin to This Pass</source>
        <translation>固定在此 Pass(&amp;P)</translation>
    </message>
    <message>
        <source>Zoom out (- or Ctrl+wheel)</source>
        <translation>缩小（- 或 Ctrl+滚轮）</translation>
    </message>
    <message>
        <source>Zoom in (+ or Ctrl+wheel)</source>
        <translation>放大（+ 或 Ctrl+滚轮）</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应</translation>
    </message>
    <message>
        <source>Show the whole graph (0)</source>
        <translation>显示整个图 (0)</translation>
    </message>
</context>
<context>
    <name>gimlet::IrPresenter</name>
    <message>
        <source>final insns</source>
        <translation>最终 insn</translation>
    </message>
    <message>
        <source>from the front end</source>
        <translation>来自前端</translation>
    </message>
    <message>
        <source>pinned after %1</source>
        <translation>固定在 %1 之后</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>%1 之后</translation>
    </message>
    <message>
        <source>The pass %1 did not visit this function.</source>
        <translation>Pass %1 没有处理此函数。</translation>
    </message>
    <message>
        <source>The graph could not be laid out: %1</source>
        <translation>无法对图进行布局：%1</translation>
    </message>
    <message>
        <source>GCC no longer keeps a graph at this pass.</source>
        <translation>到此 Pass 时，GCC 已不再保留控制流图。</translation>
    </message>
    <message>
        <source>GCC has not built the graph yet.</source>
        <translation>GCC 尚未构建控制流图。</translation>
    </message>
    <message numerus="yes">
        <source>Gimlet does not understand %n line(s) here, and shows them as they are.</source>
        <translation>
            <numerusform>Gimlet 无法理解此处的 %n 行，已按原样显示。</numerusform>
        </translation>
    </message>
    <message>
        <source>This graph is too large to draw at once: these are %1 of its %2 blocks, around the selection. Click a block at the rim to go on.</source>
        <translation>此图太大，无法一次画完：这是 %2 个基本块中位于所选内容周围的 %1 个。点击边缘的基本块可继续浏览。</translation>
    </message>
</context>
<context>
    <name>gimlet::LessonPane</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Leave the lesson, and keep its program open</source>
        <translation>退出课程，并保持其程序打开</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
</context>
<context>
    <name>gimlet::LessonPlayer</name>
    <message>
        <source>You have changed the program or how it is compiled, so the panes may differ from the text.</source>
        <translation>您更改了程序或其编译方式，因此窗格内容可能与课文不同。</translation>
    </message>
</context>
<context>
    <name>gimlet::LessonText</name>
    <message>
        <source>Text of the lesson</source>
        <translation>课文</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>You predicted it.</source>
        <translation>您预测对了。</translation>
    </message>
    <message>
        <source>Not quite. Here is why.</source>
        <translation>不完全对。原因如下。</translation>
    </message>
    <message>
        <source>Make your prediction, then reveal the answer.</source>
        <translation>先做出预测，再揭晓答案。</translation>
    </message>
    <message>
        <source>Click your prediction, or type its letter.</source>
        <translation>点击您的预测，或键入对应的字母。</translation>
    </message>
</context>
<context>
    <name>gimlet::ListingPane</name>
    <message>
        <source>stale</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>This is the last good result, not that of the present text and flags.</source>
        <translation>这是最近一次成功的结果，并非来自当前的文本和选项。</translation>
    </message>
    <message>
        <source>unchecked</source>
        <translation>未核对</translation>
    </message>
    <message>
        <source>GCC took shortcuts for this. The plain compile has not confirmed it yet.</source>
        <translation>GCC 为此走了捷径。常规编译尚未确认该结果。</translation>
    </message>
</context>
<context>
    <name>gimlet::ListingPresenter</name>
    <message>
        <source>added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>已移动</translation>
    </message>
    <message>
        <source>linked, by a guess</source>
        <translation>已关联（推测）</translation>
    </message>
    <message>
        <source>linked</source>
        <translation>已关联</translation>
    </message>
    <message>
        <source>breakpoint</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>runs next</source>
        <translation>下一步执行</translation>
    </message>
</context>
<context>
    <name>gimlet::LiveRangesPane</name>
    <message>
        <source>Live Ranges</source>
        <translation>活跃区间</translation>
    </message>
    <message>
        <source>Pseudos</source>
        <translation>伪寄存器</translation>
    </message>
    <message>
        <source>A row for each pseudo</source>
        <translation>每个伪寄存器一行</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>A row for each hard register and stack slot</source>
        <translation>每个硬件寄存器和栈槽一行</translation>
    </message>
    <message>
        <source>Spilled</source>
        <translation>已溢出</translation>
    </message>
    <message>
        <source>Only the pseudos that got no register, or not throughout</source>
        <translation>仅显示未分到寄存器或未全程占有寄存器的伪寄存器</translation>
    </message>
</context>
<context>
    <name>gimlet::LiveRangesPresenter</name>
    <message>
        <source>It got %1, but is put aside for a stretch, as around a call.</source>
        <translation>它分到了 %1，但会有一段时间被暂存到别处，例如在调用前后。</translation>
    </message>
    <message>
        <source>It got %1.</source>
        <translation>它分到了 %1。</translation>
    </message>
    <message>
        <source>It was spilled to the stack: %1. An insn that needs it in a register borrows one.</source>
        <translation>它被溢出到栈上：%1。需要它位于寄存器中的 insn 会临时借用一个。</translation>
    </message>
    <message>
        <source>IRA gave it no register.</source>
        <translation>IRA 没有为它分配寄存器。</translation>
    </message>
    <message>
        <source>It needed no place: a constant or memory operand of the same value replaced it.</source>
        <translation>它不需要存放位置：已被同值的常量或内存操作数替换。</translation>
    </message>
    <message>
        <source>GCC&apos;s logs do not tell where it went.</source>
        <translation>GCC 的日志没有说明它的去向。</translation>
    </message>
    <message>
        <source>hard register %1</source>
        <translation>硬件寄存器 %1</translation>
    </message>
    <message>
        <source>slot %1 %2</source>
        <translation>栈槽 %1 %2</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>已替换</translation>
    </message>
    <message>
        <source>not told</source>
        <translation>未说明</translation>
    </message>
    <message>
        <source>%1, split</source>
        <translation>%1，已拆分</translation>
    </message>
    <message>
        <source>Reading the allocator&apos;s logs…</source>
        <translation>正在读取寄存器分配器的日志…</translation>
    </message>
    <message>
        <source>There is no dump of register allocation for this function.</source>
        <translation>此函数没有寄存器分配的转储。</translation>
    </message>
    <message>
        <source>The dump of ira does not say which registers are live. That takes -fdump-rtl-all-blocks-details.</source>
        <translation>ira 的转储没有说明哪些寄存器是活跃的。这需要 -fdump-rtl-all-blocks-details。</translation>
    </message>
    <message>
        <source>This function has no pseudos to allocate.</source>
        <translation>此函数没有需要分配的伪寄存器。</translation>
    </message>
    <message>
        <source>No pseudo was spilled.</source>
        <translation>没有伪寄存器被溢出。</translation>
    </message>
    <message>
        <source>These are IRA&apos;s choices. The log of reload does not tell whether it kept them.</source>
        <translation>这些是 IRA 的选择。reload 的日志没有说明是否保留了它们。</translation>
    </message>
    <message>
        <source>Pseudos: %1 · Spilled: %2</source>
        <translation>伪寄存器：%1 · 溢出：%2</translation>
    </message>
    <message>
        <source>IRA had chosen %1, and reload overruled it.</source>
        <translation>IRA 原本选择了 %1，但被 reload 推翻。</translation>
    </message>
    <message>
        <source>Pseudos live at this insn: %1</source>
        <translation>在此 insn 处活跃的伪寄存器：%1</translation>
    </message>
</context>
<context>
    <name>gimlet::LogPresenter</name>
    <message>
        <source>Asking GCC for the log of the whole file…</source>
        <translation>正在向 GCC 获取整个文件的日志…</translation>
    </message>
    <message>
        <source>%1 wrote no log for this function.</source>
        <translation>%1 没有为此函数写日志。</translation>
    </message>
</context>
<context>
    <name>gimlet::MainWindow</name>
    <message>
        <source>The timeline of passes comes back when you reveal the answer.</source>
        <translation>揭晓答案后，Pass 时间线会重新出现。</translation>
    </message>
    <message>
        <source>%1[*] — Gimlet</source>
        <translation>%1[*] — Gimlet</translation>
    </message>
</context>
<context>
    <name>gimlet::NoticeBar</name>
    <message>
        <source>Notice</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Hide this notice</source>
        <translation>隐藏此通知</translation>
    </message>
</context>
<context>
    <name>gimlet::Pane</name>
    <message>
        <source>More for this pane</source>
        <translation>此窗格的更多操作</translation>
    </message>
    <message>
        <source>%1 menu</source>
        <translation>%1 菜单</translation>
    </message>
    <message>
        <source>&amp;Dock</source>
        <translation>停靠(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Float</source>
        <translation>浮动(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
</context>
<context>
    <name>gimlet::PassPane</name>
    <message>
        <source>Pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>Try without this pass</source>
        <translation>尝试不用此 Pass</translation>
    </message>
    <message>
        <source>Show the live ranges</source>
        <translation>显示活跃区间</translation>
    </message>
</context>
<context>
    <name>gimlet::PatternPresenter</name>
    <message>
        <source>Select an insn or an instruction to see the pattern that it matches.</source>
        <translation>选择一条 insn 或指令，即可查看它匹配的指令模式。</translation>
    </message>
    <message>
        <source>Reading the machine description…</source>
        <translation>正在读取机器描述…</translation>
    </message>
</context>
<context>
    <name>gimlet::RegistersPane</name>
    <message>
        <source>Registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Also the general registers that this function does not use</source>
        <translation>同时显示此函数未使用的通用寄存器</translation>
    </message>
</context>
<context>
    <name>gimlet::RegistersPresenter</name>
    <message>
        <source>changed: %1</source>
        <translation>已改变：%1</translation>
    </message>
</context>
<context>
    <name>gimlet::RemarksPresenter</name>
    <message>
        <source>These dumps hold no remarks on this function.</source>
        <translation>这些转储中没有关于此函数的优化备注。</translation>
    </message>
    <message>
        <source>The optimizers said nothing about this function.</source>
        <translation>优化器对此函数没有任何备注。</translation>
    </message>
</context>
<context>
    <name>gimlet::RowView</name>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Toggle &amp;Breakpoint</source>
        <translation>切换断点(&amp;B)</translation>
    </message>
</context>
<context>
    <name>gimlet::RunMarks</name>
    <message>
        <source>That is no instruction of the function that is shown. Click it first.</source>
        <translation>那不是当前所示函数的指令。请先点击它。</translation>
    </message>
    <message>
        <source>No instruction of this function comes from there, so the program cannot stop at it.</source>
        <translation>此函数没有指令来自那里，因此程序无法在那里停下。</translation>
    </message>
</context>
<context>
    <name>gimlet::RunPane</name>
    <message>
        <source>By Line</source>
        <translation>按行</translation>
    </message>
    <message>
        <source>By Statement</source>
        <translation>按语句</translation>
    </message>
    <message>
        <source>By Block</source>
        <translation>按基本块</translation>
    </message>
    <message>
        <source>By Instruction</source>
        <translation>按指令</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>What a step is</source>
        <translation>单步的粒度</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Quotes work as in a shell, and nothing is expanded.</source>
        <translation>引号的用法与 shell 相同，但不会进行任何展开。</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>All that the program can read. Leave it empty to type while the program runs.</source>
        <translation>程序可读取的全部内容。留空则可在程序运行时键入。</translation>
    </message>
    <message>
        <source>A line for the program</source>
        <translation>给程序的一行输入</translation>
    </message>
    <message>
        <source>End Input</source>
        <translation>结束输入</translation>
    </message>
    <message>
        <source>Tell the program that no more input will come</source>
        <translation>告诉程序不会再有输入</translation>
    </message>
</context>
<context>
    <name>gimlet::Runner</name>
    <message>
        <source>The run was ended, because the source or the flags changed.</source>
        <translation>由于源代码或选项已更改，运行已结束。</translation>
    </message>
    <message>
        <source>There is nothing to run, because the source did not compile.</source>
        <translation>源代码未能通过编译，没有可运行的内容。</translation>
    </message>
    <message>
        <source>The compile was cancelled before the whole file was done. Compile again to run it.</source>
        <translation>整个文件尚未编译完就被取消了。请重新编译后再运行。</translation>
    </message>
    <message>
        <source>The arguments have a quote that is not closed.</source>
        <translation>参数中有未闭合的引号。</translation>
    </message>
    <message>
        <source>The program crashed in a library, under the marked call in %1: %2.</source>
        <translation>程序在库中崩溃，发生于 %1 中标出的调用之内：%2。</translation>
    </message>
    <message>
        <source>The program crashed at the marked instruction in %1: %2.</source>
        <translation>程序在 %1 中标出的指令处崩溃：%2。</translation>
    </message>
    <message>
        <source>Paused outside this file.</source>
        <translation>已在此文件之外暂停。</translation>
    </message>
    <message>
        <source>Paused in a library, under the marked call in %1.</source>
        <translation>已在库中暂停，位于 %1 中标出的调用之内。</translation>
    </message>
    <message>
        <source>Paused at a breakpoint in %1.</source>
        <translation>已在 %1 的断点处暂停。</translation>
    </message>
    <message>
        <source>Paused in %1.</source>
        <translation>已在 %1 中暂停。</translation>
    </message>
    <message>
        <source>The program ran for %1 s, and may be in an endless loop. %2</source>
        <translation>程序已运行 %1 秒，可能陷入了死循环。%2</translation>
    </message>
    <message>
        <source>The program was stopped.</source>
        <translation>程序已停止。</translation>
    </message>
    <message>
        <source>The run was ended, because GCC now makes other code for this function.</source>
        <translation>由于 GCC 现在为此函数生成了不同的代码，运行已结束。</translation>
    </message>
    <message>
        <source>The program is waiting for input. Type a line below, or end the input.</source>
        <translation>程序正在等待输入。请在下方键入一行，或结束输入。</translation>
    </message>
    <message>
        <source>Waiting for the compile…</source>
        <translation>正在等待编译…</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>F9 runs the program, and F10 steps through it.</source>
        <translation>按 F9 运行程序，按 F10 单步执行。</translation>
    </message>
    <message numerus="yes">
        <source>Looking back %n step(s). %1</source>
        <translation>
            <numerusform>正在回看 %n 步之前。%1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gimlet::SideBySidePane</name>
    <message>
        <source>Side by Side</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>This Pass</source>
        <translation>此 Pass</translation>
    </message>
    <message>
        <source>The two builds at the timeline&apos;s cursor</source>
        <translation>时间线光标处的两个构建</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>汇编</translation>
    </message>
    <message>
        <source>The assembly of the two builds</source>
        <translation>两个构建的汇编</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
</context>
<context>
    <name>gimlet::SidePresenter</name>
    <message>
        <source>The other build</source>
        <translation>另一构建</translation>
    </message>
    <message>
        <source>This build</source>
        <translation>此构建</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>无更改</translation>
    </message>
    <message>
        <source>Nothing comes before the first pass.</source>
        <translation>第一个 Pass 之前没有内容。</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>%1 之后</translation>
    </message>
    <message>
        <source>The other build, after %1</source>
        <translation>另一构建，%1 之后</translation>
    </message>
    <message>
        <source>This build, after %1</source>
        <translation>此构建，%1 之后</translation>
    </message>
</context>
<context>
    <name>gimlet::SourceEditor</name>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>Toggle &amp;Breakpoint</source>
        <translation>切换断点(&amp;B)</translation>
    </message>
</context>
<context>
    <name>gimlet::SourceNotes</name>
    <message>
        <source>&lt;p&gt;With its macros expanded, this line is&lt;br&gt;&lt;tt&gt;%1&lt;/tt&gt;&lt;/p&gt;</source>
        <translation>&lt;p&gt;宏展开后，此行为&lt;br&gt;&lt;tt&gt;%1&lt;/tt&gt;&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&lt;p&gt;No instruction comes from this. &lt;b&gt;%1&lt;/b&gt; removed the last of it.&lt;/p&gt;</source>
        <translation>&lt;p&gt;没有指令来自这里。&lt;b&gt;%1&lt;/b&gt; 删除了它最后剩下的部分。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>breakpoint</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>runs next</source>
        <translation>下一步执行</translation>
    </message>
</context>
<context>
    <name>gimlet::SourcePane</name>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>保留我的版本</translation>
    </message>
    <message>
        <source>Compile It Here</source>
        <translation>在此编译</translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>已替换 %n 处</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation>%1，已编辑</translation>
    </message>
</context>
<context>
    <name>gimlet::SourcePresenter</name>
    <message>
        <source>Messages that are not listed: %1</source>
        <translation>未列出的消息：%1</translation>
    </message>
</context>
<context>
    <name>gimlet::StackPresenter</name>
    <message>
        <source>Called from</source>
        <translation>调用者</translation>
    </message>
    <message>
        <source>a library</source>
        <translation>某个库</translation>
    </message>
    <message>
        <source>return address</source>
        <translation>返回地址</translation>
    </message>
    <message>
        <source>The frame is a library&apos;s.</source>
        <translation>此栈帧属于某个库。</translation>
    </message>
    <message>
        <source>Nothing is in the frame.</source>
        <translation>栈帧中没有内容。</translation>
    </message>
    <message>
        <source>The rest is not shown.</source>
        <translation>其余部分未显示。</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 字节</translation>
    </message>
</context>
<context>
    <name>gimlet::StagesPane</name>
    <message>
        <source>Stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Copy Command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Copy the command, ready for a shell</source>
        <translation>复制命令，可直接在 shell 中使用</translation>
    </message>
</context>
<context>
    <name>gimlet::StagesPresenter</name>
    <message>
        <source>Running the stage…</source>
        <translation>正在运行此阶段…</translation>
    </message>
</context>
<context>
    <name>gimlet::StatusLine</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop the compile (Ctrl+.)</source>
        <translation>停止编译 (Ctrl+.)</translation>
    </message>
    <message>
        <source>← → previous and next pass that changed something  ·  Ctrl+K go to anything</source>
        <translation>← → 上一个和下一个有更改的 Pass  ·  Ctrl+K 转到任意位置</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
</context>
<context>
    <name>gimlet::TimelinePresenter</name>
    <message>
        <source>Did not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>This build: %1</source>
        <translation>此构建：%1</translation>
    </message>
    <message>
        <source>The other: %1</source>
        <translation>另一构建：%1</translation>
    </message>
    <message>
        <source>The two differ here.</source>
        <translation>两者在此处不同。</translation>
    </message>
    <message>
        <source>The two are the same here.</source>
        <translation>两者在此处相同。</translation>
    </message>
    <message>
        <source>&lt;small&gt;Ctrl+click to show changes against this pass&lt;/small&gt;</source>
        <translation>&lt;small&gt;Ctrl+点击可显示相对于此 Pass 的更改&lt;/small&gt;</translation>
    </message>
</context>
<context>
    <name>gimlet::TimelineStrip</name>
    <message>
        <source>Timeline of passes</source>
        <translation>Pass 时间线</translation>
    </message>
    <message>
        <source>this</source>
        <translation>此构建</translation>
    </message>
    <message>
        <source>other</source>
        <translation>另一个</translation>
    </message>
    <message>
        <source>The passes that visit a function will appear here.</source>
        <translation>处理函数的各个 Pass 将显示在这里。</translation>
    </message>
</context>
<context>
    <name>gimlet::WelcomePane</name>
    <message>
        <source>Welcome</source>
        <translation>欢迎</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Go to the open file</source>
        <translation>转到已打开的文件</translation>
    </message>
    <message>
        <source>See what GCC does to your code, one pass at a time. New to compilers? Start with the first lesson.</source>
        <translation>逐个 Pass 查看 GCC 对您的代码做了什么。刚接触编译器？请从第一课开始。</translation>
    </message>
</context>
</TS>
