<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ExplorationKeeper</name>
    <message>
        <source>It is compiled without what you did not allow: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving the exploration…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Saved %1, with the source and %n of your header(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Source files, lessons and explorations (%1);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Folder of Dumps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1

Allow it? If not, the file opens without it. The answer is remembered for this project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GCC Build Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GCC Driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened. Save over those changes?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphviz graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gimlet exploration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ending of %1 is none of these: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Exploration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LessonReader</name>
    <message>
        <source>A lesson needs a title after # and at least one step after ##.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lesson starts with # and its title.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lesson has one title. A step starts with ##.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An answer needs a step of its own before it, which starts with ##.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This block has no closing %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gimlet&apos;s blocks are marked gimlet or check, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A setting is a name, a colon and a value, such as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds for the whole lesson, so it goes before the first step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give GCC&apos;s major version alone, such as 12.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A program&apos;s name is a plain file name, such as sum.c, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson has no program. Put one before the first step, in a block that starts like %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choices belong to a question, which %1 follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A question can have %1 choices at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of this step&apos;s choices is marked as right with [x].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To mark a name, select a line of gimple or rtl that has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not UTF-8. Save it in that encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is larger than the %2 KB that a lesson may have.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LiveRangesPainter</name>
    <message>
        <source>● set ○ read ┊ call</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Learn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open a Lesson File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Read the Lesson&apos;s File Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Leave the Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usual Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pr&amp;esent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Large type on the whole screen (F11)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Pass or Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Pass or Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panes to Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the Pass That Changes the &amp;Program…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Changes &amp;Side by Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold Other Passes &amp;Against This One</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold Each Pass Against the One &amp;Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with Other &amp;Flags or Another Compiler…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare Later &amp;Edits with This Build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try &amp;Without This Pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the First &amp;Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;top Comparing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language of the &amp;Desktop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Welcome Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Gimlet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Gimlet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gimlet %1 shows what GCC does to your code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New C File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;C++ File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;tiny File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Folder of &amp;Dumps…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the &amp;Example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Panes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch &amp;GIMPLE Between Graph and Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch &amp;RTL Between Graph, Compact and Full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Assembly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep This GIMPLE in a &amp;Second Pane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep This RTL in a Se&amp;cond Pane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset &amp;Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme of the Desk&amp;top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L&amp;ight Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Navigate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to &amp;Anything…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to &amp;Function…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to &amp;Line…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Pass That Changed Something</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Pass That Changed Something</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;revious Pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N&amp;ext Pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For&amp;ward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;GIMPLE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the RTL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the Assembl&amp;y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the Re&amp;marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the L&amp;og</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xplain the Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Live Ranges of Pseudos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Pane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Pane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compile &amp;Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cancel the Compile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the &amp;Flags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Com&amp;piler…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a GCC &amp;Build Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Stage: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Front End: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compile with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Arguments and Input…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Over Calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step O&amp;ut of the Function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step Bac&amp;k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toggle &amp;Breakpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;emove All Breakpoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a Pane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the Journey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the compiler…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is shown is not from the present text and flags. Export it once they compile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing here to export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Exp&amp;loration…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the &amp;Journey as a Web Page…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xport a Pane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Panes</name>
    <message>
        <source>Second GIMPLE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second RTL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>%1 asks for this, which could run a program or write a file:
  %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loop, depth %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture would be %1 by %2 pixels. A PNG can have %3 on a side, and %4 million in all. Export it as SVG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture could not be encoded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page would be %1 by %2 inches. A PDF can have %3 on a side. Export it as SVG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This graph has %1 blocks, and Gimlet draws at most %2. Export it as text or dot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph could not be laid out: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gdb ended unexpectedly, so the program was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gdb did not answer, so the program was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gdb could not take hold of the program: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The emulator opened no socket.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program would not pause, so it was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gdb could not go on: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program cannot be stepped, because nm finds no symbols in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path %1 is too long for a socket. Set TMPDIR to a shorter one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gimlet cannot run programs for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Programs for %1 run in %2, which was not found. Install the package qemu-user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stepping, breakpoints and the place of a crash need %1, which was not found. Install the package %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no function main. Add one, or name the object files of the rest among the flags.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No folder could be made in %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program could not be linked: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, or %2 in 32 bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (signal %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program was stopped after %1 s. It may be in an endless loop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program was stopped after printing %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program was stopped because it took more than %1 MB of memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program crashed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program ended with status %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program could not be built and run. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GCC did not list its passes. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This compiler cannot be given unsaved text. Save the file to compile it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous pass that changed something</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next pass that changed something</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>final insns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from the front end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GCC has not built the graph yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This graph is too large for the page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sure link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click any code to see its links. ← → step through the passes that changed something, and with Shift through all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This browser is too old for this page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page needs JavaScript.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This function has %1 statements after %2, and a handout holds at most %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This pane has %1 rows, and a picture holds at most %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only gimple and rtl have blocks and loops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only gimple and rtl have added, removed and changed lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only source, gimple, rtl, assembly, stage and frontEnd have lit lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only gimple, rtl, graph and log depend on the pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A check cannot look at %1, only at these: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a check. One looks like this: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This pattern matches every line, so it checks nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This does not hold: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GCC compiled no function of this program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names no function of the program, or several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step needs the compiler %1, which is not installed. On Debian and Ubuntu, install the package %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This lesson describes code for %1, but your GCC makes code for %2. The RTL and the assembly will differ from the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This lesson was written for GCC %1, and this is GCC %2. Names, numbers and some results can differ from the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is none of these: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no pane “%1”. There are these: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pane %1 is named twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A selection looks like one of these: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no setting %1. There are these: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no lines there to check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program has nothing to select in line %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To be selected, %1 must be in the program exactly once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected line has no name %1 to mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no line like %1 to select.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is lit, because this page selects nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be started: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ended with status %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 crashed or was killed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was stopped after %2 s without finishing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was stopped after printing more than %2 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was stopped because it took too much memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The flags have a %1 that is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1, GCC compiles nothing. Remove that flag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The flag %1 needs a value after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1, GCC optimizes when linking and makes no code for one file. Add -fno-lto to see the code without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ending of %1 does not say what language it is in. Add -x c or -x c++ to the flags.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text could not be written to %1. Is the disk full?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GCC is dumping every function, which is slow, because a build folder has no plugin headers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GCC is dumping every function, which is slow. Install the package %1 to speed this up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GCC is dumping every function, which is slow, because Gimlet&apos;s plugin could not be built: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry for %1 in %2 has no command that can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 compiles %2 in the folder %3, which does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not valid JSON, at line %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a list of compile commands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no entry for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver did not say what it runs. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 It is part of binutils.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a GCC build folder: it has no xgcc and no gcc/xgcc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compiler %1 was not found. Install GCC (on Debian, the packages gcc and g++), or name another compiler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is Clang. Gimlet reads GCC&apos;s dumps, so it needs GCC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not GCC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is GCC %2. Gimlet needs GCC 11 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, bundled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, build folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot compile this language. Only %2 can, and only for this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it refers to differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>against the other build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>against %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moved to bb %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moved from bb %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copied as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a copy of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>merged into %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>merged from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>now %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>was %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the build without %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the earlier source (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two are the same at every pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two are the same at every pass, but their assembly differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They part at %1, but end in the same assembly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They part at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other build failed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other build, %1, has no function %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GCC wrote %1 without running its passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compile was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GCC crashed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GCC reported an error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to the source (%1 is not here, or is newer than its dumps)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from GIMPLE to the source (no -lineno)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from GIMPLE to RTL (no -fdump-rtl-all-details)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to the assembly (there is no .s file)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from RTL to the assembly (that takes -dp and -fdump-rtl-final)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from inlined code to its calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These dumps were made elsewhere, and lack the links %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a source file, and has none of GCC&apos;s dumps in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the dumps of several files: %2. Open any one dump of the file that you mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Syntax Tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handed to GCC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tree-sitter&apos;s tree of the text as written, not GCC&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from the lexer of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from the parser of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what %1 built with libgccjit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From headers (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deleting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>merged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inlined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>throws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tail call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>abnormal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>falls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jumps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the other&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: loop depth %2, dominated by %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>printed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>written at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>called at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A guess: at some pass, only the source position agreed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the other&apos;s %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loop header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exploration&apos;s headers could not be unpacked in %1. Their names may clash, or the disk may be full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compiler %1, which this exploration names, is not installed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This exploration was saved with GCC %1 for %2, and is shown with GCC %3 for %4. The passes and the code may differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the same version and target, and stands in for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>optimized</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No instruction comes from line %1, so its breakpoint cannot stop the program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its field &quot;%1&quot; is missing or wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name %1 leads out of the exploration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more than %1 headers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header %1 is not text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more than %1 flags.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This exploration cannot be saved. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This exploration would be larger than the %1 MB that Gimlet opens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged or cut short, at line %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a saved exploration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in version %2 of the format, and this Gimlet reads up to version %3. Open it with a newer Gimlet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be opened. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>function from a header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a source file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is larger than the %2 MB that Gimlet opens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is what the export is made from. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver runs this, to make %1 from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To see the passes, Gimlet adds these flags and, where it can, its plugin. They change no instruction</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 %2 · %n line(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Written as: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>before  %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after   %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No program was made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no function main, which the start files call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is as it should be for a part of a program. Add a main to see it linked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing supplies it: another file or a library is needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the linker itself, or nothing needs it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who supplies each undefined symbol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Addresses that were filled in, in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start files and libraries, in the order in which they are read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Addresses within their sections, and bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relocations that are still open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preprocess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assemble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver runs no program of its own for this stage of this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stage failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spilled to memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reloaded from memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>given registers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>created</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>merged into insn %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>put into SSA form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expanded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inlined here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hoisted out of a loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moved out of a loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>made a tail call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact link: GCC expanded the statement into this insn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linked through a pass&apos;s log: split, merged, copied or reloaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made by GCC: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A guess: only the source position agrees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No statement is known for this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GIMPLE, early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>takes over the parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hands back the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>prologue or epilogue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a copy for a PHI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a copy between registers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>saves or restores a register</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a jump between blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a no-op that marks a place</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n added</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n removed</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only blocks or edges changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dumps came without their assembly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GCC wrote %1 directly, without running its passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GCC crashed before it wrote the assembly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was merged with %2, which is identical.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no code of its own: GCC replaced it by a clone or a part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no code of its own: it was inlined into its callers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no code in this file: nothing here needed it in the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Controlled by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insns: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statements: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · Blocks: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pass %1 visited this function.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several passes are called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Choose one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That takes the source and a compiler, but these are dumps that were made elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These dumps name no function.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no function that GCC compiles. Unused static and inline functions get no code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inlined with %1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GCC gave this statement no source position.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Translations</name>
    <message>
        <source>English</source>
        <extracomment>Give the name of your own language, and say that it is model-translated.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gimlet will use this language from its next start.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::AssemblyPane</name>
    <message>
        <source>Assembly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AT&amp;T syntax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intel syntax (-masm=intel)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Whole File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;irectives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Demangled &amp;Names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intel &amp;Syntax</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::AssemblyPresenter</name>
    <message>
        <source>whole file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rest of the file follows with the plain compile.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::BisectDialog</name>
    <message>
        <source>Which Pass Changes the Program?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gimlet builds and runs the program about twenty times, with more or fewer passes on, and compares its output and its exit status.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>optional, such as: ./check.sh {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run in place of the program. The program&apos;s path stands for {}, or else comes last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Test command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the Pass</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::Bisector</name>
    <message>
        <source>does not end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dies of signal %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ends with status %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>prints “%1” and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The result changes with one of %1. The builds between them failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result first changes with %1, in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result first changes with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 It may be in any of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result is not repeatable: one build behaved differently from run to run, so no pass can be blamed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its standard output and its exit status do not differ: with all optional passes and with none, it %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before, it %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After, it %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More often than GCC is wrong, the pass has exposed undefined behaviour in the program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It only builds with the first %n optional pass(es) on, so those were not tried.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 builds failed and were skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying build %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::BuildBar</name>
    <message>
        <source>more flags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More flags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compile with %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::Builder</name>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GCC %1, on %2, for %3
%4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gimlet&apos;s own front end, on libgccjit. It compiles for this machine only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compile was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The check against the plain compile was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no function %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several functions are called %1; this is the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stale: this is the last good result. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 — The passes before the crash can be browsed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking against the plain compile…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to date. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::Classroom</name>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A source file or a lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New C File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It compiles as you type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1

Allow it? If not, the lesson stays closed. A yes is remembered for this file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::CompareBar</name>
    <message>
        <source>Side by Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The diff at this pass, and of the assembly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop Comparing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the first pass after which the two differ</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::CompareDialog</name>
    <message>
        <source>Compare with Another Build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Flags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;ompiler</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::Comparer</name>
    <message>
        <source>There is no function to compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compared with %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::DiagnosticsPane</name>
    <message>
        <source>Diagnostics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GCC has nothing to report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagnostics (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::Document</name>
    <message>
        <source>These are dumps that were made elsewhere. Their source is not here, or has changed since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source of dumps that were made elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is not UTF-8, so it is read-only here. GCC compiles its own bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file holds a character that the editor would turn into a line end, so it is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no file of its own yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::ExplainPane</name>
    <message>
        <source>Explain</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::ExplainPresenter</name>
    <message>
        <source>The insn as GCC prints it:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a GIMPLE statement, an insn, an instruction or some source code to read here what it does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the words for the insn that printed it: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>assembly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At this pass, no statement or insn stands for the selection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>There are %n more.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Click one of them in its pane to have its parts labelled.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::FindBar</name>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous match (Shift+F3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next match (F3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace this match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace all matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not found</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::Finder</name>
    <message>
        <source>Go to a function, a pass or an action</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::FrontEndPane</name>
    <message>
        <source>Front End</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::FrontEndPresenter</name>
    <message>
        <source>There is no syntax tree for this language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing: the program is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This function is not written out in this file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::GraphView</name>
    <message>
        <source>Laying out the graph…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::HeaderPresenter</name>
    <message>
        <source>Select code that was inlined from a header to see where it is written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, read-only</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::HistoryPresenter</name>
    <message>
        <source>GCC made no statement of this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select an expression, a statement or an instruction to see what each pass did to it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::IrPane</name>
    <message>
        <source>%1 graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks and edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One line for each insn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As GCC prints it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With declarations and jumps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark what the pass added, changed and removed (Ctrl+D)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pin to This Pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out (- or Ctrl+wheel)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in (+ or Ctrl+wheel)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the whole graph (0)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::IrPresenter</name>
    <message>
        <source>final insns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from the front end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pinned after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pass %1 did not visit this function.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph could not be laid out: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GCC no longer keeps a graph at this pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GCC has not built the graph yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Gimlet does not understand %n line(s) here, and shows them as they are.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This graph is too large to draw at once: these are %1 of its %2 blocks, around the selection. Click a block at the rim to go on.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::LessonPane</name>
    <message>
        <source>Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the lesson, and keep its program open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::LessonPlayer</name>
    <message>
        <source>You have changed the program or how it is compiled, so the panes may differ from the text.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::LessonText</name>
    <message>
        <source>Text of the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You predicted it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not quite. Here is why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make your prediction, then reveal the answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click your prediction, or type its letter.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::ListingPane</name>
    <message>
        <source>stale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the last good result, not that of the present text and flags.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unchecked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GCC took shortcuts for this. The plain compile has not confirmed it yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::LiveRangesPane</name>
    <message>
        <source>Live Ranges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pseudos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row for each pseudo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Registers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row for each hard register and stack slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spilled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the pseudos that got no register, or not throughout</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::LiveRangesPresenter</name>
    <message>
        <source>It got %1, but is put aside for a stretch, as around a call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It got %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was spilled to the stack: %1. An insn that needs it in a register borrows one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IRA gave it no register.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needed no place: a constant or memory operand of the same value replaced it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GCC&apos;s logs do not tell where it went.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hard register %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slot %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not told</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the allocator&apos;s logs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no dump of register allocation for this function.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dump of ira does not say which registers are live. That takes -fdump-rtl-all-blocks-details.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This function has no pseudos to allocate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pseudo was spilled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are IRA&apos;s choices. The log of reload does not tell whether it kept them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pseudos: %1 · Spilled: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IRA had chosen %1, and reload overruled it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pseudos live at this insn: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::LogPresenter</name>
    <message>
        <source>Asking GCC for the log of the whole file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wrote no log for this function.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::MainWindow</name>
    <message>
        <source>The timeline of passes comes back when you reveal the answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1[*] — Gimlet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::NoticeBar</name>
    <message>
        <source>Notice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide this notice</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::Pane</name>
    <message>
        <source>More for this pane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Float</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::PassPane</name>
    <message>
        <source>Pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try without this pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the live ranges</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::RegistersPane</name>
    <message>
        <source>Registers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also the general registers that this function does not use</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::RegistersPresenter</name>
    <message>
        <source>It was %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program is not paused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changed: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::RemarksPresenter</name>
    <message>
        <source>These dumps hold no remarks on this function.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The optimizers said nothing about this function.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::RowView</name>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toggle &amp;Breakpoint</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::RunMarks</name>
    <message>
        <source>That is no instruction of the function that is shown. Click it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No instruction of this function comes from there, so the program cannot stop at it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::RunPane</name>
    <message>
        <source>By Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By Statement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By Block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By Instruction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a step is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quotes work as in a shell, and nothing is expanded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All that the program can read. Leave it empty to type while the program runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line for the program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell the program that no more input will come</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::Runner</name>
    <message>
        <source>The run was ended, because the source or the flags changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to run, because the source did not compile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compile was cancelled before the whole file was done. Compile again to run it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arguments have a quote that is not closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program crashed in a library, under the marked call in %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program crashed at the marked instruction in %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused outside this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused in a library, under the marked call in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused at a breakpoint in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program ran for %1 s, and may be in an endless loop. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run was ended, because GCC now makes other code for this function.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program is waiting for input. Type a line below, or end the input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the compile…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F9 runs the program, and F10 steps through it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Looking back %n step(s). %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gimlet::SideBySidePane</name>
    <message>
        <source>Side by Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two builds at the timeline&apos;s cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The assembly of the two builds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::SidePresenter</name>
    <message>
        <source>The other build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing comes before the first pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other build, after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This build, after %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::SourceEditor</name>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toggle &amp;Breakpoint</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::SourceNotes</name>
    <message>
        <source>&lt;p&gt;With its macros expanded, this line is&lt;br&gt;&lt;tt&gt;%1&lt;/tt&gt;&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;p&gt;No instruction comes from this. &lt;b&gt;%1&lt;/b&gt; removed the last of it.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::SourcePane</name>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compile It Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has changed on disk.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::StackPresenter</name>
    <message>
        <source>Called from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>return address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame is a library&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is in the frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rest is not shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::StagesPane</name>
    <message>
        <source>Stages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the command, ready for a shell</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::StagesPresenter</name>
    <message>
        <source>Running the stage…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::StatusLine</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the compile (Ctrl+.)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>← → previous and next pass that changed something  ·  Ctrl+K go to anything</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::TimelinePresenter</name>
    <message>
        <source>Did not run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This build: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two differ here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two are the same here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;small&gt;Ctrl+click to show changes against this pass&lt;/small&gt;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::TimelineStrip</name>
    <message>
        <source>Timeline of passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The passes that visit a function will appear here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gimlet::WelcomePane</name>
    <message>
        <source>Welcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the open file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See what GCC does to your code, one pass at a time. New to compilers? Start with the first lesson.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
