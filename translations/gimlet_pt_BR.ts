<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>ExplorationKeeper</name>
    <message>
        <source>Saving the exploration…</source>
        <translation>Salvando a exploração…</translation>
    </message>
    <message numerus="yes">
        <source>Saved %1, with the source and %n of your header(s).</source>
        <translation>
            <numerusform>%1 foi salvo, com o código-fonte e %n dos seus cabeçalhos.</numerusform>
            <numerusform>%1 foi salvo, com o código-fonte e %n dos seus cabeçalhos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Source files, lessons and explorations (%1);;All files (*)</source>
        <translation>Códigos-fonte, lições e explorações (%1);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open a Folder of Dumps</source>
        <translation>Abrir uma pasta de dumps</translation>
    </message>
    <message>
        <source>GCC Build Folder</source>
        <translation>Pasta de compilação do GCC</translation>
    </message>
    <message>
        <source>GCC Driver</source>
        <translation>Driver do GCC</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened. Save over those changes?</source>
        <translation>%1 mudou no disco desde que foi aberto. Sobrescrever essas alterações?</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Salvar como</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>Imagem SVG</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Imagem PNG</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Documento PDF</translation>
    </message>
    <message>
        <source>Graphviz graph</source>
        <translation>Grafo do Graphviz</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Página web</translation>
    </message>
    <message>
        <source>Gimlet exploration</source>
        <translation>Exploração do Gimlet</translation>
    </message>
    <message>
        <source>The ending of %1 is none of these: %2.</source>
        <translation>A extensão de %1 não é nenhuma destas: %2.</translation>
    </message>
    <message>
        <source>Save the Exploration</source>
        <translation>Salvar a exploração</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Salvar as alterações de %1?</translation>
    </message>
</context>
<context>
    <name>LessonReader</name>
    <message>
        <source>A lesson needs a title after # and at least one step after ##.</source>
        <translation>Uma lição precisa de um título após # e de pelo menos um passo após ##.</translation>
    </message>
    <message>
        <source>A lesson starts with # and its title.</source>
        <translation>Uma lição começa com # e seu título.</translation>
    </message>
    <message>
        <source>A lesson has one title. A step starts with ##.</source>
        <translation>Uma lição tem um só título. Um passo começa com ##.</translation>
    </message>
    <message>
        <source>An answer needs a step of its own before it, which starts with ##.</source>
        <translation>Antes de uma resposta deve haver um passo próprio, que começa com ##.</translation>
    </message>
    <message>
        <source>This block has no closing %1.</source>
        <translation>Falta o %1 que fecha este bloco.</translation>
    </message>
    <message>
        <source>Gimlet&apos;s blocks are marked gimlet or check, not %1.</source>
        <translation>Os blocos do Gimlet são marcados com gimlet ou check, não com %1.</translation>
    </message>
    <message>
        <source>A setting is a name, a colon and a value, such as %1.</source>
        <translation>Uma configuração é um nome, dois-pontos e um valor, como %1.</translation>
    </message>
    <message>
        <source>%1 holds for the whole lesson, so it goes before the first step.</source>
        <translation>%1 vale para a lição inteira, por isso vem antes do primeiro passo.</translation>
    </message>
    <message>
        <source>Give GCC&apos;s major version alone, such as 12.</source>
        <translation>Informe apenas a versão principal do GCC, como 12.</translation>
    </message>
    <message>
        <source>A program&apos;s name is a plain file name, such as sum.c, not %1.</source>
        <translation>O nome de um programa é um simples nome de arquivo, como sum.c, e não %1.</translation>
    </message>
    <message>
        <source>The lesson has no program. Put one before the first step, in a block that starts like %1.</source>
        <translation>A lição não tem programa. Coloque um antes do primeiro passo, em um bloco que comece como %1.</translation>
    </message>
    <message>
        <source>Choices belong to a question, which %1 follows.</source>
        <translation>As alternativas pertencem a uma pergunta, que é seguida de %1.</translation>
    </message>
    <message>
        <source>A question can have %1 choices at most.</source>
        <translation>Uma pergunta pode ter no máximo %1 alternativas.</translation>
    </message>
    <message>
        <source>None of this step&apos;s choices is marked as right with [x].</source>
        <translation>Nenhuma alternativa deste passo está marcada como correta com [x].</translation>
    </message>
    <message>
        <source>To mark a name, select a line of gimple or rtl that has it.</source>
        <translation>Para marcar um nome, selecione uma linha de gimple ou rtl que o contenha.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8. Save it in that encoding.</source>
        <translation>%1 não está em UTF-8. Salve-o nessa codificação.</translation>
    </message>
    <message>
        <source>%1 is larger than the %2 KB that a lesson may have.</source>
        <translation>%1 passa dos %2 KB que uma lição pode ter.</translation>
    </message>
</context>
<context>
    <name>LiveRangesPainter</name>
    <message>
        <source>● set ○ read ┊ call</source>
        <translation>● define ○ lê ┊ chamada</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Learn</source>
        <translation>A&amp;prender</translation>
    </message>
    <message>
        <source>&amp;Open a Lesson File…</source>
        <translation>&amp;Abrir um arquivo de lição…</translation>
    </message>
    <message>
        <source>&amp;Read the Lesson&apos;s File Again</source>
        <translation>&amp;Reler o arquivo da lição</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>&amp;Próxima página</translation>
    </message>
    <message>
        <source>&amp;Previous Page</source>
        <translation>Pá&amp;gina anterior</translation>
    </message>
    <message>
        <source>&amp;Leave the Lesson</source>
        <translation>&amp;Sair da lição</translation>
    </message>
    <message>
        <source>Larger Type</source>
        <translation>Letra maior</translation>
    </message>
    <message>
        <source>Smaller Type</source>
        <translation>Letra menor</translation>
    </message>
    <message>
        <source>Usual Type</source>
        <translation>Letra normal</translation>
    </message>
    <message>
        <source>Pr&amp;esent</source>
        <translation>Apr&amp;esentar</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Apresentar</translation>
    </message>
    <message>
        <source>Large type on the whole screen (F11)</source>
        <translation>Letra grande em tela cheia (F11)</translation>
    </message>
    <message>
        <source>Next Pass or Page</source>
        <translation>Próximo passe ou página</translation>
    </message>
    <message>
        <source>Previous Pass or Page</source>
        <translation>Passe ou página anterior</translation>
    </message>
    <message>
        <source>Panes to Present</source>
        <translation>Painéis a apresentar</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>C&amp;omparar</translation>
    </message>
    <message>
        <source>Find the Pass That Changes the &amp;Program…</source>
        <translation>&amp;Encontrar o passe que muda o programa…</translation>
    </message>
    <message>
        <source>Show &amp;Changes</source>
        <translation>&amp;Mostrar as alterações</translation>
    </message>
    <message>
        <source>Show Changes &amp;Side by Side</source>
        <translation>Mostrar as &amp;alterações lado a lado</translation>
    </message>
    <message>
        <source>Hold Other Passes &amp;Against This One</source>
        <translation>&amp;Comparar outros passes com este</translation>
    </message>
    <message>
        <source>Hold Each Pass Against the One &amp;Before</source>
        <translation>Comparar cada &amp;passe com o anterior</translation>
    </message>
    <message>
        <source>Compare with Other &amp;Flags or Another Compiler…</source>
        <translation>Comparar com &amp;outras opções ou outro compilador…</translation>
    </message>
    <message>
        <source>Compare Later &amp;Edits with This Build</source>
        <translation>Comparar edições &amp;futuras com esta compilação</translation>
    </message>
    <message>
        <source>Try &amp;Without This Pass</source>
        <translation>&amp;Tentar sem este passe</translation>
    </message>
    <message>
        <source>Go to the First &amp;Difference</source>
        <translation>Ir para a primeira &amp;diferença</translation>
    </message>
    <message>
        <source>S&amp;top Comparing</source>
        <translation>Pa&amp;rar de comparar</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>Language of the &amp;Desktop</source>
        <translation>Idioma do &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;juda</translation>
    </message>
    <message>
        <source>&amp;Welcome Page</source>
        <translation>&amp;Página de boas-vindas</translation>
    </message>
    <message>
        <source>&amp;About Gimlet</source>
        <translation>&amp;Sobre o Gimlet</translation>
    </message>
    <message>
        <source>About Gimlet</source>
        <translation>Sobre o Gimlet</translation>
    </message>
    <message>
        <source>Gimlet %1 shows what GCC does to your code.</source>
        <translation>O Gimlet %1 mostra o que o GCC faz com o seu código.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>&amp;New C File</source>
        <translation>&amp;Novo arquivo C</translation>
    </message>
    <message>
        <source>New &amp;C++ File</source>
        <translation>Novo &amp;arquivo C++</translation>
    </message>
    <message>
        <source>New &amp;tiny File</source>
        <translation>Novo arquivo &amp;tiny</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>A&amp;brir…</translation>
    </message>
    <message>
        <source>Open a Folder of &amp;Dumps…</source>
        <translation>Abrir uma &amp;pasta de dumps…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;recente</translation>
    </message>
    <message>
        <source>Open the &amp;Example</source>
        <translation>Abrir o &amp;exemplo</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salvar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Salvar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Sa&amp;ir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>R&amp;ecortar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;olar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Selecionar tudo</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Localizar…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>Localizar &amp;próximo</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>Localizar &amp;anterior</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>S&amp;ubstituir…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Panes</source>
        <translation>&amp;Painéis</translation>
    </message>
    <message>
        <source>Switch &amp;GIMPLE Between Graph and Text</source>
        <translation>&amp;Alternar GIMPLE entre grafo e texto</translation>
    </message>
    <message>
        <source>Switch &amp;RTL Between Graph, Compact and Full</source>
        <translation>Alternar RTL &amp;entre grafo, compacto e completo</translation>
    </message>
    <message>
        <source>&amp;Assembly</source>
        <translation>A&amp;ssembly</translation>
    </message>
    <message>
        <source>Keep This GIMPLE in a &amp;Second Pane</source>
        <translation>&amp;Manter este GIMPLE em um segundo painel</translation>
    </message>
    <message>
        <source>Keep This RTL in a Se&amp;cond Pane</source>
        <translation>Ma&amp;nter este RTL em um segundo painel</translation>
    </message>
    <message>
        <source>Reset &amp;Layout</source>
        <translation>&amp;Redefinir a disposição</translation>
    </message>
    <message>
        <source>Theme of the Desk&amp;top</source>
        <translation>&amp;Tema do sistema</translation>
    </message>
    <message>
        <source>L&amp;ight Theme</source>
        <translation>Tema &amp;claro</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>Tema esc&amp;uro</translation>
    </message>
    <message>
        <source>&amp;Navigate</source>
        <translation>&amp;Navegar</translation>
    </message>
    <message>
        <source>Go to &amp;Anything…</source>
        <translation>Ir &amp;para qualquer lugar…</translation>
    </message>
    <message>
        <source>Go to &amp;Function…</source>
        <translation>Ir para a &amp;função…</translation>
    </message>
    <message>
        <source>Go to &amp;Line…</source>
        <translation>Ir para a &amp;linha…</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>Ir para a linha</translation>
    </message>
    <message>
        <source>Line:</source>
        <translation>Linha:</translation>
    </message>
    <message>
        <source>&amp;Previous Pass That Changed Something</source>
        <translation>Passe &amp;anterior que mudou algo</translation>
    </message>
    <message>
        <source>&amp;Next Pass That Changed Something</source>
        <translation>Próximo passe que &amp;mudou algo</translation>
    </message>
    <message>
        <source>P&amp;revious Pass</source>
        <translation>Pa&amp;sse anterior</translation>
    </message>
    <message>
        <source>N&amp;ext Pass</source>
        <translation>P&amp;róximo passe</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Voltar</translation>
    </message>
    <message>
        <source>For&amp;ward</source>
        <translation>Ava&amp;nçar</translation>
    </message>
    <message>
        <source>Go to the &amp;Timeline</source>
        <translation>Ir para a linha do &amp;tempo</translation>
    </message>
    <message>
        <source>Go to the &amp;Source</source>
        <translation>Ir para o &amp;código-fonte</translation>
    </message>
    <message>
        <source>Go to the &amp;GIMPLE</source>
        <translation>Ir para o &amp;GIMPLE</translation>
    </message>
    <message>
        <source>Go to the RTL</source>
        <translation>Ir para o RTL</translation>
    </message>
    <message>
        <source>Go to the Assembl&amp;y</source>
        <translation>&amp;Ir para o assembly</translation>
    </message>
    <message>
        <source>Go to the &amp;History</source>
        <translation>Ir para o &amp;histórico</translation>
    </message>
    <message>
        <source>Go to the Re&amp;marks</source>
        <translation>Ir para as &amp;observações</translation>
    </message>
    <message>
        <source>Go to the L&amp;og</source>
        <translation>Ir &amp;para o log</translation>
    </message>
    <message>
        <source>E&amp;xplain the Selection</source>
        <translation>&amp;Explicar a seleção</translation>
    </message>
    <message>
        <source>Show the Live Ranges of Pseudos</source>
        <translation>Mostrar os intervalos de vida dos pseudorregistradores</translation>
    </message>
    <message>
        <source>Next Pane</source>
        <translation>Próximo painel</translation>
    </message>
    <message>
        <source>Previous Pane</source>
        <translation>Painel anterior</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>&amp;Compilar</translation>
    </message>
    <message>
        <source>Compile &amp;Again</source>
        <translation>&amp;Compilar de novo</translation>
    </message>
    <message>
        <source>&amp;Cancel the Compile</source>
        <translation>C&amp;ancelar a compilação</translation>
    </message>
    <message>
        <source>Edit the &amp;Flags</source>
        <translation>&amp;Editar as opções</translation>
    </message>
    <message>
        <source>Add a Com&amp;piler…</source>
        <translation>A&amp;dicionar um compilador…</translation>
    </message>
    <message>
        <source>Add a GCC &amp;Build Folder…</source>
        <translation>Adicionar uma &amp;pasta de compilação do GCC…</translation>
    </message>
    <message>
        <source>Show the Stage: %1</source>
        <translation>Mostrar a etapa: %1</translation>
    </message>
    <message>
        <source>Show the Front End: %1</source>
        <translation>Mostrar o front end: %1</translation>
    </message>
    <message>
        <source>Compile with %1</source>
        <translation>Compilar com %1</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>Execu&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Arguments and Input…</source>
        <translation>&amp;Argumentos e entrada…</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>&amp;Parar</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>Pa&amp;sso</translation>
    </message>
    <message>
        <source>Step &amp;Over Calls</source>
        <translation>Passar por &amp;cima das chamadas</translation>
    </message>
    <message>
        <source>Step O&amp;ut of the Function</source>
        <translation>Sair da &amp;função</translation>
    </message>
    <message>
        <source>Step Bac&amp;k</source>
        <translation>&amp;Voltar um passo</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Por cima</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>Pa&amp;usar</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>C&amp;ontinuar</translation>
    </message>
    <message>
        <source>Toggle &amp;Breakpoint</source>
        <translation>A&amp;lternar ponto de parada</translation>
    </message>
    <message>
        <source>R&amp;emove All Breakpoints</source>
        <translation>&amp;Remover todos os pontos de parada</translation>
    </message>
    <message>
        <source>Export a Pane</source>
        <translation>Exportar um painel</translation>
    </message>
    <message>
        <source>Export the Journey</source>
        <translation>Exportar o percurso</translation>
    </message>
    <message>
        <source>Waiting for the compiler…</source>
        <translation>Aguardando o compilador…</translation>
    </message>
    <message>
        <source>What is shown is not from the present text and flags. Export it once they compile.</source>
        <translation>O que é exibido não vem do texto e das opções atuais. Exporte quando eles compilarem.</translation>
    </message>
    <message>
        <source>There is nothing here to export.</source>
        <translation>Não há nada aqui para exportar.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 foi exportado.</translation>
    </message>
    <message>
        <source>Save the Exp&amp;loration…</source>
        <translation>Salvar a &amp;exploração…</translation>
    </message>
    <message>
        <source>Export the &amp;Journey as a Web Page…</source>
        <translation>E&amp;xportar o percurso como página web…</translation>
    </message>
    <message>
        <source>E&amp;xport a Pane</source>
        <translation>Expor&amp;tar um painel</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Show the Pattern of the Insn</source>
        <translation>Mostrar o padrão da insn</translation>
    </message>
</context>
<context>
    <name>Opener</name>
    <message>
        <source>Opening…</source>
        <translation>Abrindo…</translation>
    </message>
    <message>
        <source>%1 The file is compiled without its project&apos;s flags.</source>
        <translation>%1 O arquivo é compilado sem as opções do seu projeto.</translation>
    </message>
    <message>
        <source>It is compiled without what you did not allow: %1</source>
        <translation>A compilação é feita sem o que você não permitiu: %1</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>%1

Allow it? If not, the file opens without it. The answer is remembered for this project.</source>
        <translation>%1

Permitir? Se não, o arquivo abre sem isso. A resposta é lembrada para este projeto.</translation>
    </message>
</context>
<context>
    <name>Panes</name>
    <message>
        <source>Second GIMPLE</source>
        <translation>Segundo GIMPLE</translation>
    </message>
    <message>
        <source>Second RTL</source>
        <translation>Segundo RTL</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Observações</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Cabeçalho</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Pilha</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Padrão</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Gimlet ended while %1 had unsaved edits, from %2.</source>
        <translation>O Gimlet terminou quando %1 tinha alterações não salvas, de %2.</translation>
    </message>
    <message>
        <source>Restore Them</source>
        <translation>Restaurá-las</translation>
    </message>
    <message>
        <source>Discard Them</source>
        <translation>Descartá-las</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>%1 asks for this, which could run a program or write a file:
  %2</source>
        <translation>%1 pede isto, que pode executar um programa ou gravar um arquivo:
  %2</translation>
    </message>
    <message>
        <source>loop</source>
        <translation>laço</translation>
    </message>
    <message>
        <source>loop, depth %1</source>
        <translation>laço, profundidade %1</translation>
    </message>
    <message>
        <source>The picture would be %1 by %2 pixels. A PNG can have %3 on a side, and %4 million in all. Export it as SVG.</source>
        <translation>A imagem teria %1 por %2 pixels. Um PNG admite %3 por lado e %4 milhões no total. Exporte-a como SVG.</translation>
    </message>
    <message>
        <source>The picture could not be encoded.</source>
        <translation>Não foi possível codificar a imagem.</translation>
    </message>
    <message>
        <source>The page would be %1 by %2 inches. A PDF can have %3 on a side. Export it as SVG.</source>
        <translation>A página teria %1 por %2 polegadas. Um PDF admite %3 por lado. Exporte-a como SVG.</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>A exportação foi cancelada.</translation>
    </message>
    <message>
        <source>This graph has %1 blocks, and Gimlet draws at most %2. Export it as text or dot.</source>
        <translation>Este grafo tem %1 blocos, e o Gimlet desenha no máximo %2. Exporte-o como texto ou dot.</translation>
    </message>
    <message>
        <source>The graph could not be laid out: %1</source>
        <translation>Não foi possível dispor o grafo: %1</translation>
    </message>
    <message>
        <source>gdb ended unexpectedly, so the program was stopped.</source>
        <translation>O gdb terminou inesperadamente, por isso o programa foi parado.</translation>
    </message>
    <message>
        <source>gdb did not answer, so the program was stopped.</source>
        <translation>O gdb não respondeu, por isso o programa foi parado.</translation>
    </message>
    <message>
        <source>gdb could not take hold of the program: %1</source>
        <translation>O gdb não conseguiu assumir o programa: %1</translation>
    </message>
    <message>
        <source>The emulator opened no socket.</source>
        <translation>O emulador não abriu nenhum socket.</translation>
    </message>
    <message>
        <source>The program would not pause, so it was stopped.</source>
        <translation>O programa não pausou, por isso foi parado.</translation>
    </message>
    <message>
        <source>gdb could not go on: %1</source>
        <translation>O gdb não conseguiu continuar: %1</translation>
    </message>
    <message>
        <source>The program cannot be stepped, because nm finds no symbols in it.</source>
        <translation>O programa não pode ser executado passo a passo porque o nm não encontra símbolos nele.</translation>
    </message>
    <message>
        <source>The path %1 is too long for a socket. Set TMPDIR to a shorter one.</source>
        <translation>O caminho %1 é longo demais para um socket. Defina TMPDIR com um mais curto.</translation>
    </message>
    <message>
        <source>Gimlet cannot run programs for %1.</source>
        <translation>O Gimlet não pode executar programas para %1.</translation>
    </message>
    <message>
        <source>Programs for %1 run in %2, which was not found. Install the package qemu-user.</source>
        <translation>Programas para %1 rodam no %2, que não foi encontrado. Instale o pacote qemu-user.</translation>
    </message>
    <message>
        <source>Stepping, breakpoints and the place of a crash need %1, which was not found. Install the package %1.</source>
        <translation>Passos, pontos de parada e o local de uma falha exigem %1, que não foi encontrado. Instale o pacote %1.</translation>
    </message>
    <message>
        <source>It has no function main. Add one, or name the object files of the rest among the flags.</source>
        <translation>Não há função main. Adicione uma, ou indique os arquivos objeto do restante entre as opções.</translation>
    </message>
    <message>
        <source>No folder could be made in %1: %2.</source>
        <translation>Não foi possível criar uma pasta em %1: %2.</translation>
    </message>
    <message>
        <source>The program could not be linked: %1</source>
        <translation>Não foi possível ligar o programa: %1</translation>
    </message>
    <message>
        <source>%1, or %2 in 32 bits</source>
        <translation>%1, ou %2 em 32 bits</translation>
    </message>
    <message>
        <source>%1 (signal %2)</source>
        <translation>%1 (sinal %2)</translation>
    </message>
    <message>
        <source>The program was stopped after %1 s. It may be in an endless loop.</source>
        <translation>O programa foi parado após %1 s. Ele pode estar em um laço infinito.</translation>
    </message>
    <message>
        <source>The program was stopped after printing %1 MB.</source>
        <translation>O programa foi parado após imprimir %1 MB.</translation>
    </message>
    <message>
        <source>The program was stopped because it took more than %1 MB of memory.</source>
        <translation>O programa foi parado porque usou mais de %1 MB de memória.</translation>
    </message>
    <message>
        <source>The program was stopped.</source>
        <translation>O programa foi parado.</translation>
    </message>
    <message>
        <source>The program crashed: %1.</source>
        <translation>O programa falhou: %1.</translation>
    </message>
    <message>
        <source>The program ended with status %1.</source>
        <translation>O programa terminou com o status %1.</translation>
    </message>
    <message>
        <source>The program could not be built and run. %1</source>
        <translation>Não foi possível compilar e executar o programa. %1</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>A busca foi cancelada.</translation>
    </message>
    <message>
        <source>GCC did not list its passes. %1</source>
        <translation>O GCC não listou seus passes. %1</translation>
    </message>
    <message>
        <source>This compiler cannot be given unsaved text. Save the file to compile it.</source>
        <translation>Este compilador não aceita texto não salvo. Salve o arquivo para compilá-lo.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fonte</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Assembly</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Grafo</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Alterações</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>Claro ou escuro</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Reduzir</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Linha do tempo</translation>
    </message>
    <message>
        <source>Previous pass that changed something</source>
        <translation>Passe anterior que mudou algo</translation>
    </message>
    <message>
        <source>Next pass that changed something</source>
        <translation>Próximo passe que mudou algo</translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <translation>%1 · %2 de %3</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>após %1</translation>
    </message>
    <message>
        <source>final insns</source>
        <translation>insns finais</translation>
    </message>
    <message>
        <source>from the front end</source>
        <translation>do front end</translation>
    </message>
    <message>
        <source>GCC has not built the graph yet.</source>
        <translation>O GCC ainda não construiu o grafo.</translation>
    </message>
    <message>
        <source>This graph is too large for the page.</source>
        <translation>Este grafo é grande demais para a página.</translation>
    </message>
    <message>
        <source>a sure link</source>
        <translation>um vínculo certo</translation>
    </message>
    <message>
        <source>a guess</source>
        <translation>um palpite</translation>
    </message>
    <message>
        <source>Click any code to see its links. ← → step through the passes that changed something, and with Shift through all.</source>
        <translation>Clique em qualquer código para ver seus vínculos. ← → percorrem os passes que mudaram algo e, com Shift, todos.</translation>
    </message>
    <message>
        <source>This browser is too old for this page.</source>
        <translation>Este navegador é antigo demais para esta página.</translation>
    </message>
    <message>
        <source>This page needs JavaScript.</source>
        <translation>Esta página precisa de JavaScript.</translation>
    </message>
    <message>
        <source>This function has %1 statements after %2, and a handout holds at most %3.</source>
        <translation>Esta função tem %1 sentenças após %2, e a página comporta no máximo %3.</translation>
    </message>
    <message>
        <source>This pane has %1 rows, and a picture holds at most %2.</source>
        <translation>Este painel tem %1 linhas, e uma imagem comporta no máximo %2.</translation>
    </message>
    <message>
        <source>Only gimple and rtl have blocks and loops.</source>
        <translation>Só gimple e rtl têm blocos e laços.</translation>
    </message>
    <message>
        <source>Only gimple and rtl have added, removed and changed lines.</source>
        <translation>Só gimple e rtl têm linhas adicionadas, removidas e alteradas.</translation>
    </message>
    <message>
        <source>Only source, gimple, rtl, assembly, stage and frontEnd have lit lines.</source>
        <translation>Só source, gimple, rtl, assembly, stage e frontEnd têm linhas destacadas.</translation>
    </message>
    <message>
        <source>Only gimple, rtl, graph and log depend on the pass.</source>
        <translation>Só gimple, rtl, graph e log dependem do passe.</translation>
    </message>
    <message>
        <source>A check cannot look at %1, only at these: %2.</source>
        <translation>Uma verificação não pode olhar %1, só estes: %2.</translation>
    </message>
    <message>
        <source>This is not a check. One looks like this: %1</source>
        <translation>Isto não é uma verificação. Elas são assim: %1</translation>
    </message>
    <message>
        <source>This pattern matches every line, so it checks nothing.</source>
        <translation>Este padrão casa com todas as linhas, por isso não verifica nada.</translation>
    </message>
    <message>
        <source>This does not hold: %1</source>
        <translation>Isto não se confirma: %1</translation>
    </message>
    <message>
        <source>GCC compiled no function of this program.</source>
        <translation>O GCC não compilou nenhuma função deste programa.</translation>
    </message>
    <message>
        <source>%1 names no function of the program, or several.</source>
        <translation>%1 não nomeia nenhuma função do programa, ou nomeia várias.</translation>
    </message>
    <message>
        <source>This step needs the compiler %1, which is not installed. On Debian and Ubuntu, install the package %2.</source>
        <translation>Este passo precisa do compilador %1, que não está instalado. No Debian e no Ubuntu, instale o pacote %2.</translation>
    </message>
    <message>
        <source>This lesson describes code for %1, but your GCC makes code for %2. The RTL and the assembly will differ from the text.</source>
        <translation>Esta lição descreve código para %1, mas o seu GCC gera código para %2. O RTL e o assembly serão diferentes do texto.</translation>
    </message>
    <message>
        <source>This lesson was written for GCC %1, and this is GCC %2. Names, numbers and some results can differ from the text.</source>
        <translation>Esta lição foi escrita para o GCC %1, e este é o GCC %2. Nomes, números e alguns resultados podem diferir do texto.</translation>
    </message>
    <message>
        <source>%1 is none of these: %2.</source>
        <translation>%1 não é nenhum destes: %2.</translation>
    </message>
    <message>
        <source>There is no pane “%1”. There are these: %2.</source>
        <translation>Não existe o painel “%1”. Existem estes: %2.</translation>
    </message>
    <message>
        <source>The pane %1 is named twice.</source>
        <translation>O painel %1 aparece duas vezes.</translation>
    </message>
    <message>
        <source>A selection looks like one of these: %1</source>
        <translation>Uma seleção tem uma destas formas: %1</translation>
    </message>
    <message>
        <source>There is no setting %1. There are these: %2.</source>
        <translation>Não existe a configuração %1. Existem estas: %2.</translation>
    </message>
    <message>
        <source>There are no lines there to check.</source>
        <translation>Não há linhas ali para verificar.</translation>
    </message>
    <message>
        <source>The program has nothing to select in line %1.</source>
        <translation>O programa não tem nada para selecionar na linha %1.</translation>
    </message>
    <message>
        <source>To be selected, %1 must be in the program exactly once.</source>
        <translation>Para ser selecionado, %1 deve aparecer exatamente uma vez no programa.</translation>
    </message>
    <message>
        <source>The selected line has no name %1 to mark.</source>
        <translation>A linha selecionada não tem o nome %1 para marcar.</translation>
    </message>
    <message>
        <source>There is no line like %1 to select.</source>
        <translation>Não há linha como %1 para selecionar.</translation>
    </message>
    <message>
        <source>Nothing is lit, because this page selects nothing.</source>
        <translation>Nada está destacado porque esta página não seleciona nada.</translation>
    </message>
    <message>
        <source>%1 could not be started: %2.</source>
        <translation>Não foi possível iniciar %1: %2.</translation>
    </message>
    <message>
        <source>%1 ended with status %2.</source>
        <translation>%1 terminou com o status %2.</translation>
    </message>
    <message>
        <source>%1 crashed or was killed.</source>
        <translation>%1 falhou ou foi encerrado.</translation>
    </message>
    <message>
        <source>%1 was stopped after %2 s without finishing.</source>
        <translation>%1 foi parado após %2 s sem terminar.</translation>
    </message>
    <message>
        <source>%1 was stopped after printing more than %2 MB.</source>
        <translation>%1 foi parado após imprimir mais de %2 MB.</translation>
    </message>
    <message>
        <source>%1 was cancelled.</source>
        <translation>%1 foi cancelado.</translation>
    </message>
    <message>
        <source>The flags have a %1 that is never closed.</source>
        <translation>As opções têm um %1 que nunca é fechado.</translation>
    </message>
    <message>
        <source>With %1, GCC compiles nothing. Remove that flag.</source>
        <translation>Com %1, o GCC não compila nada. Remova essa opção.</translation>
    </message>
    <message>
        <source>The flag %1 needs a value after it.</source>
        <translation>A opção %1 precisa de um valor depois dela.</translation>
    </message>
    <message>
        <source>With %1, GCC optimizes when linking and makes no code for one file. Add -fno-lto to see the code without it.</source>
        <translation>Com %1, o GCC otimiza na ligação e não gera código para um só arquivo. Adicione -fno-lto para ver o código sem isso.</translation>
    </message>
    <message>
        <source>The ending of %1 does not say what language it is in. Add -x c or -x c++ to the flags.</source>
        <translation>A extensão de %1 não indica sua linguagem. Adicione -x c ou -x c++ às opções.</translation>
    </message>
    <message>
        <source>The text could not be written to %1. Is the disk full?</source>
        <translation>Não foi possível gravar o texto em %1. O disco está cheio?</translation>
    </message>
    <message>
        <source>GCC is dumping every function, which is slow, because a build folder has no plugin headers.</source>
        <translation>O GCC está gerando dumps de todas as funções, o que é lento, porque uma pasta de compilação não tem cabeçalhos de plugin.</translation>
    </message>
    <message>
        <source>GCC is dumping every function, which is slow. Install the package %1 to speed this up.</source>
        <translation>O GCC está gerando dumps de todas as funções, o que é lento. Instale o pacote %1 para acelerar.</translation>
    </message>
    <message>
        <source>GCC is dumping every function, which is slow, because Gimlet&apos;s plugin could not be built: %1</source>
        <translation>O GCC está gerando dumps de todas as funções, o que é lento, porque não foi possível compilar o plugin do Gimlet: %1</translation>
    </message>
    <message>
        <source>The entry for %1 in %2 has no command that can be read.</source>
        <translation>A entrada de %1 em %2 não tem um comando legível.</translation>
    </message>
    <message>
        <source>%1 compiles %2 in the folder %3, which does not exist.</source>
        <translation>%1 compila %2 na pasta %3, que não existe.</translation>
    </message>
    <message>
        <source>%1 could not be read.</source>
        <translation>Não foi possível ler %1.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB.</source>
        <translation>%1 tem mais de %2 MB.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON, at line %2: %3.</source>
        <translation>%1 não é JSON válido, na linha %2: %3.</translation>
    </message>
    <message>
        <source>%1 is not a list of compile commands.</source>
        <translation>%1 não é uma lista de comandos de compilação.</translation>
    </message>
    <message>
        <source>%1 has no entry for %2.</source>
        <translation>%1 não tem entrada para %2.</translation>
    </message>
    <message>
        <source>The driver did not say what it runs. %1</source>
        <translation>O driver não informou o que executa. %1</translation>
    </message>
    <message>
        <source>%1 It is part of binutils.</source>
        <translation>%1 Ele faz parte do binutils.</translation>
    </message>
    <message>
        <source>%1 is not a GCC build folder: it has no xgcc and no gcc/xgcc.</source>
        <translation>%1 não é uma pasta de compilação do GCC: não tem xgcc nem gcc/xgcc.</translation>
    </message>
    <message>
        <source>The compiler %1 was not found. Install GCC (on Debian, the packages gcc and g++), or name another compiler.</source>
        <translation>O compilador %1 não foi encontrado. Instale o GCC (no Debian, os pacotes gcc e g++) ou indique outro compilador.</translation>
    </message>
    <message>
        <source>%1 is Clang. Gimlet reads GCC&apos;s dumps, so it needs GCC.</source>
        <translation>%1 é o Clang. O Gimlet lê os dumps do GCC, por isso precisa do GCC.</translation>
    </message>
    <message>
        <source>%1 is not GCC.</source>
        <translation>%1 não é o GCC.</translation>
    </message>
    <message>
        <source>%1 is GCC %2. Gimlet needs GCC 11 or later.</source>
        <translation>%1 é o GCC %2. O Gimlet precisa do GCC 11 ou posterior.</translation>
    </message>
    <message>
        <source>%1, bundled</source>
        <translation>%1, incluído</translation>
    </message>
    <message>
        <source>%1, build folder</source>
        <translation>%1, pasta de compilação</translation>
    </message>
    <message>
        <source>%1 cannot compile this language. Only %2 can, and only for this machine.</source>
        <translation>%1 não compila esta linguagem. Só %2 compila, e apenas para esta máquina.</translation>
    </message>
    <message>
        <source>What it refers to differs.</source>
        <translation>Aquilo a que se refere é diferente.</translation>
    </message>
    <message>
        <source>against the other build</source>
        <translation>em relação à outra compilação</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>em relação a %1</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>movida</translation>
    </message>
    <message>
        <source>moved to bb %1</source>
        <translation>movida para bb %1</translation>
    </message>
    <message>
        <source>moved from bb %1</source>
        <translation>movida de bb %1</translation>
    </message>
    <message>
        <source>copied as %1</source>
        <translation>copiada como %1</translation>
    </message>
    <message>
        <source>a copy of %1</source>
        <translation>uma cópia de %1</translation>
    </message>
    <message>
        <source>merged into %1</source>
        <translation>mesclada em %1</translation>
    </message>
    <message>
        <source>merged from %1</source>
        <translation>mesclada de %1</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>agora %1</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>era %1</translation>
    </message>
    <message>
        <source>the build without %1</source>
        <translation>a compilação sem %1</translation>
    </message>
    <message>
        <source>the earlier source (%1)</source>
        <translation>o código anterior (%1)</translation>
    </message>
    <message>
        <source>The two are the same at every pass.</source>
        <translation>As duas são iguais em todos os passes.</translation>
    </message>
    <message>
        <source>The two are the same at every pass, but their assembly differs.</source>
        <translation>As duas são iguais em todos os passes, mas o assembly difere.</translation>
    </message>
    <message>
        <source>They part at %1, but end in the same assembly.</source>
        <translation>Elas divergem em %1, mas terminam no mesmo assembly.</translation>
    </message>
    <message>
        <source>They part at %1.</source>
        <translation>Elas divergem em %1.</translation>
    </message>
    <message>
        <source>The other build failed. %1</source>
        <translation>A outra compilação falhou. %1</translation>
    </message>
    <message>
        <source>The other build, %1, has no function %2.</source>
        <translation>A outra compilação, %1, não tem a função %2.</translation>
    </message>
    <message>
        <source>GCC wrote %1 without running its passes.</source>
        <translation>O GCC escreveu %1 sem executar seus passes.</translation>
    </message>
    <message>
        <source>The compile was cancelled.</source>
        <translation>A compilação foi cancelada.</translation>
    </message>
    <message>
        <source>GCC crashed: %1</source>
        <translation>O GCC falhou: %1</translation>
    </message>
    <message>
        <source>GCC reported an error: %1</source>
        <translation>O GCC relatou um erro: %1</translation>
    </message>
    <message>
        <source>to the source (%1 is not here, or is newer than its dumps)</source>
        <translation>para o código-fonte (%1 não está aqui, ou é mais novo que seus dumps)</translation>
    </message>
    <message>
        <source>from GIMPLE to the source (no -lineno)</source>
        <translation>do GIMPLE para o código-fonte (sem -lineno)</translation>
    </message>
    <message>
        <source>from GIMPLE to RTL (no -fdump-rtl-all-details)</source>
        <translation>do GIMPLE para o RTL (sem -fdump-rtl-all-details)</translation>
    </message>
    <message>
        <source>to the assembly (there is no .s file)</source>
        <translation>para o assembly (não há arquivo .s)</translation>
    </message>
    <message>
        <source>from RTL to the assembly (that takes -dp and -fdump-rtl-final)</source>
        <translation>do RTL para o assembly (requer -dp e -fdump-rtl-final)</translation>
    </message>
    <message>
        <source>from inlined code to its calls</source>
        <translation>do código expandido em linha para suas chamadas</translation>
    </message>
    <message>
        <source>These dumps were made elsewhere, and lack the links %1.</source>
        <translation>Estes dumps foram feitos em outro lugar e não têm os vínculos %1.</translation>
    </message>
    <message>
        <source>%1 is not a source file, and has none of GCC&apos;s dumps in it.</source>
        <translation>%1 não é um arquivo-fonte e não contém dumps do GCC.</translation>
    </message>
    <message>
        <source>%1 has the dumps of several files: %2. Open any one dump of the file that you mean.</source>
        <translation>%1 contém os dumps de vários arquivos: %2. Abra qualquer dump do arquivo desejado.</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Syntax Tree</source>
        <translation>Árvore sintática</translation>
    </message>
    <message>
        <source>Handed to GCC</source>
        <translation>Entregue ao GCC</translation>
    </message>
    <message>
        <source>tree-sitter&apos;s tree of the text as written, not GCC&apos;s</source>
        <translation>a árvore do tree-sitter para o texto como escrito, não a do GCC</translation>
    </message>
    <message>
        <source>from the lexer of %1</source>
        <translation>do analisador léxico de %1</translation>
    </message>
    <message>
        <source>from the parser of %1</source>
        <translation>do analisador sintático de %1</translation>
    </message>
    <message>
        <source>what %1 built with libgccjit</source>
        <translation>o que %1 construiu com a libgccjit</translation>
    </message>
    <message>
        <source>From headers (%1)</source>
        <translation>De cabeçalhos (%1)</translation>
    </message>
    <message>
        <source>deleting</source>
        <translation>com liberação</translation>
    </message>
    <message>
        <source>merged</source>
        <translation>mesclada</translation>
    </message>
    <message>
        <source>inlined</source>
        <translation>expandida em linha</translation>
    </message>
    <message>
        <source>no code</source>
        <translation>sem código</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>substituição</translation>
    </message>
    <message>
        <source>throws</source>
        <translation>lança</translation>
    </message>
    <message>
        <source>tail call</source>
        <translation>chamada de cauda</translation>
    </message>
    <message>
        <source>fake</source>
        <translation>fictícia</translation>
    </message>
    <message>
        <source>abnormal</source>
        <translation>anormal</translation>
    </message>
    <message>
        <source>true</source>
        <translation>verdadeiro</translation>
    </message>
    <message>
        <source>false</source>
        <translation>falso</translation>
    </message>
    <message>
        <source>falls</source>
        <translation>segue</translation>
    </message>
    <message>
        <source>jumps</source>
        <translation>salta</translation>
    </message>
    <message>
        <source>the other&apos;s</source>
        <translation>da outra</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>removida</translation>
    </message>
    <message>
        <source>%1: loop depth %2, dominated by %3</source>
        <translation>%1: profundidade de laço %2, dominado por %3</translation>
    </message>
    <message>
        <source>printed</source>
        <translation>impressa</translation>
    </message>
    <message>
        <source>source</source>
        <translation>fonte</translation>
    </message>
    <message>
        <source>written at</source>
        <translation>escrito em</translation>
    </message>
    <message>
        <source>called at</source>
        <translation>chamado em</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, em %2</translation>
    </message>
    <message>
        <source>A guess: at some pass, only the source position agreed.</source>
        <translation>Um palpite: em algum passe, só a posição no código-fonte coincidiu.</translation>
    </message>
    <message>
        <source>the other&apos;s %1</source>
        <translation>%1 da outra</translation>
    </message>
    <message>
        <source>loop header</source>
        <translation>cabeçalho do laço</translation>
    </message>
    <message>
        <source>only here</source>
        <translation>só aqui</translation>
    </message>
    <message>
        <source>new</source>
        <translation>novo</translation>
    </message>
    <message>
        <source>The exploration&apos;s headers could not be unpacked in %1. Their names may clash, or the disk may be full.</source>
        <translation>Não foi possível extrair os cabeçalhos da exploração em %1. Os nomes podem estar em conflito, ou o disco pode estar cheio.</translation>
    </message>
    <message>
        <source>The compiler %1, which this exploration names, is not installed here.</source>
        <translation>O compilador %1, indicado nesta exploração, não está instalado aqui.</translation>
    </message>
    <message>
        <source>This exploration was saved with GCC %1 for %2, and is shown with GCC %3 for %4. The passes and the code may differ.</source>
        <translation>Esta exploração foi salva com o GCC %1 para %2 e é exibida com o GCC %3 para %4. Os passes e o código podem diferir.</translation>
    </message>
    <message>
        <source>%1 has the same version and target, and stands in for it.</source>
        <translation>%1 tem a mesma versão e o mesmo alvo, e o substitui.</translation>
    </message>
    <message>
        <source>optimized</source>
        <translation>otimizado</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>não obtido</translation>
    </message>
    <message>
        <source>note</source>
        <translation>nota</translation>
    </message>
    <message>
        <source>No instruction comes from line %1, so its breakpoint cannot stop the program.</source>
        <translation>Nenhuma instrução vem da linha %1, por isso seu ponto de parada não pode parar o programa.</translation>
    </message>
    <message>
        <source>Its field &quot;%1&quot; is missing or wrong.</source>
        <translation>Seu campo &quot;%1&quot; está ausente ou errado.</translation>
    </message>
    <message>
        <source>The name %1 leads out of the exploration.</source>
        <translation>O nome %1 leva para fora da exploração.</translation>
    </message>
    <message>
        <source>It has more than %1 headers.</source>
        <translation>Ela tem mais de %1 cabeçalhos.</translation>
    </message>
    <message>
        <source>The header %1 is not text.</source>
        <translation>O cabeçalho %1 não é texto.</translation>
    </message>
    <message>
        <source>It has more than %1 flags.</source>
        <translation>Ela tem mais de %1 opções.</translation>
    </message>
    <message>
        <source>This exploration cannot be saved. %1</source>
        <translation>Esta exploração não pode ser salva. %1</translation>
    </message>
    <message>
        <source>This exploration would be larger than the %1 MB that Gimlet opens.</source>
        <translation>Esta exploração passaria dos %1 MB que o Gimlet abre.</translation>
    </message>
    <message>
        <source>%1 is damaged or cut short, at line %2: %3.</source>
        <translation>%1 está danificado ou truncado, na linha %2: %3.</translation>
    </message>
    <message>
        <source>%1 is not a saved exploration.</source>
        <translation>%1 não é uma exploração salva.</translation>
    </message>
    <message>
        <source>%1 is in version %2 of the format, and this Gimlet reads up to version %3. Open it with a newer Gimlet.</source>
        <translation>%1 usa a versão %2 do formato, e este Gimlet lê até a versão %3. Abra-o com um Gimlet mais novo.</translation>
    </message>
    <message>
        <source>%1 cannot be opened. %2</source>
        <translation>Não é possível abrir %1. %2</translation>
    </message>
    <message>
        <source>function from a header</source>
        <translation>função de um cabeçalho</translation>
    </message>
    <message>
        <source>function</source>
        <translation>função</translation>
    </message>
    <message>
        <source>%1 is not a source file.</source>
        <translation>%1 não é um arquivo-fonte.</translation>
    </message>
    <message>
        <source>%1 is larger than the %2 MB that Gimlet opens.</source>
        <translation>%1 passa dos %2 MB que o Gimlet abre.</translation>
    </message>
    <message>
        <source>%1 could not be read: %2.</source>
        <translation>Não foi possível ler %1: %2.</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>Não foi possível salvar %1: %2.</translation>
    </message>
    <message>
        <source>%1 is what the export is made from. Choose another name.</source>
        <translation>A exportação é feita a partir de %1. Escolha outro nome.</translation>
    </message>
    <message>
        <source>The driver runs this, to make %1 from %2</source>
        <translation>O driver executa isto para gerar %1 a partir de %2</translation>
    </message>
    <message>
        <source>To see the passes, Gimlet adds these flags and, where it can, its plugin. They change no instruction</source>
        <translation>Para ver os passes, o Gimlet adiciona estas opções e, quando pode, seu plugin. Elas não mudam nenhuma instrução</translation>
    </message>
    <message numerus="yes">
        <source>%1 %2 · %n line(s)</source>
        <translation>
            <numerusform>%1 %2 · %n linha</numerusform>
            <numerusform>%1 %2 · %n linhas</numerusform>
        </translation>
    </message>
    <message>
        <source>Written as: %1</source>
        <translation>Escrito como: %1</translation>
    </message>
    <message>
        <source>before  %1</source>
        <translation>antes   %1</translation>
    </message>
    <message>
        <source>after   %1</source>
        <translation>depois  %1</translation>
    </message>
    <message>
        <source>No program was made</source>
        <translation>Nenhum programa foi gerado</translation>
    </message>
    <message>
        <source>%1 has no function main, which the start files call.</source>
        <translation>%1 não tem a função main, que os arquivos de inicialização chamam.</translation>
    </message>
    <message>
        <source>That is as it should be for a part of a program. Add a main to see it linked.</source>
        <translation>Isso é normal em uma parte de um programa. Adicione um main para vê-lo ligado.</translation>
    </message>
    <message>
        <source>nothing supplies it: another file or a library is needed</source>
        <translation>nada o fornece: é preciso outro arquivo ou uma biblioteca</translation>
    </message>
    <message>
        <source>the linker itself, or nothing needs it</source>
        <translation>o próprio ligador, ou nada precisa dele</translation>
    </message>
    <message>
        <source>Who supplies each undefined symbol</source>
        <translation>Quem fornece cada símbolo indefinido</translation>
    </message>
    <message>
        <source>Addresses that were filled in, in %1</source>
        <translation>Endereços que foram preenchidos em %1</translation>
    </message>
    <message>
        <source>Start files and libraries, in the order in which they are read</source>
        <translation>Arquivos de inicialização e bibliotecas, na ordem em que são lidos</translation>
    </message>
    <message>
        <source>Addresses within their sections, and bytes</source>
        <translation>Endereços dentro de suas seções, e bytes</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Seções</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Símbolos</translation>
    </message>
    <message>
        <source>Relocations that are still open</source>
        <translation>Relocações ainda pendentes</translation>
    </message>
    <message>
        <source>Preprocess</source>
        <translation>Pré-processar</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>Compilar</translation>
    </message>
    <message>
        <source>Assemble</source>
        <translation>Montar</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Ligar</translation>
    </message>
    <message>
        <source>The driver runs no program of its own for this stage of this file.</source>
        <translation>O driver não executa nenhum programa à parte para esta etapa deste arquivo.</translation>
    </message>
    <message>
        <source>The stage failed</source>
        <translation>A etapa falhou</translation>
    </message>
    <message>
        <source>spilled to memory</source>
        <translation>despejada na memória</translation>
    </message>
    <message>
        <source>reloaded from memory</source>
        <translation>recarregada da memória</translation>
    </message>
    <message>
        <source>given registers</source>
        <translation>recebe registradores</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>copiada</translation>
    </message>
    <message>
        <source>created</source>
        <translation>criada</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>alterada</translation>
    </message>
    <message>
        <source>merged into insn %1</source>
        <translation>mesclada na insn %1</translation>
    </message>
    <message>
        <source>put into SSA form</source>
        <translation>posta na forma SSA</translation>
    </message>
    <message>
        <source>expanded</source>
        <translation>expandida</translation>
    </message>
    <message>
        <source>inlined here</source>
        <translation>expandida em linha aqui</translation>
    </message>
    <message>
        <source>hoisted out of a loop</source>
        <translation>antecipada para fora de um laço</translation>
    </message>
    <message>
        <source>moved out of a loop</source>
        <translation>movida para fora de um laço</translation>
    </message>
    <message>
        <source>made a tail call</source>
        <translation>convertida em chamada de cauda</translation>
    </message>
    <message>
        <source>Exact link: GCC expanded the statement into this insn.</source>
        <translation>Vínculo exato: o GCC expandiu a sentença nesta insn.</translation>
    </message>
    <message>
        <source>Linked through a pass&apos;s log: split, merged, copied or reloaded.</source>
        <translation>Vinculada pelo log de um passe: dividida, mesclada, copiada ou recarregada.</translation>
    </message>
    <message>
        <source>Made by GCC: %1.</source>
        <translation>Criada pelo GCC: %1.</translation>
    </message>
    <message>
        <source>A guess: only the source position agrees.</source>
        <translation>Um palpite: só a posição no código-fonte coincide.</translation>
    </message>
    <message>
        <source>No statement is known for this.</source>
        <translation>Nenhuma sentença é conhecida para isto.</translation>
    </message>
    <message>
        <source>error</source>
        <translation>erro</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>aviso</translation>
    </message>
    <message>
        <source>GIMPLE, early</source>
        <translation>GIMPLE, inicial</translation>
    </message>
    <message>
        <source>takes over the parameters</source>
        <translation>recebe os parâmetros</translation>
    </message>
    <message>
        <source>hands back the result</source>
        <translation>devolve o resultado</translation>
    </message>
    <message>
        <source>prologue or epilogue</source>
        <translation>prólogo ou epílogo</translation>
    </message>
    <message>
        <source>a copy for a PHI</source>
        <translation>uma cópia para um PHI</translation>
    </message>
    <message>
        <source>a copy between registers</source>
        <translation>uma cópia entre registradores</translation>
    </message>
    <message>
        <source>saves or restores a register</source>
        <translation>salva ou restaura um registrador</translation>
    </message>
    <message>
        <source>a jump between blocks</source>
        <translation>um salto entre blocos</translation>
    </message>
    <message>
        <source>a no-op that marks a place</source>
        <translation>uma operação nula que marca um lugar</translation>
    </message>
    <message numerus="yes">
        <source>%n added</source>
        <translation>
            <numerusform>%n adicionada</numerusform>
            <numerusform>%n adicionadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed</source>
        <translation>
            <numerusform>%n alterada</numerusform>
            <numerusform>%n alteradas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n removed</source>
        <translation>
            <numerusform>%n removida</numerusform>
            <numerusform>%n removidas</numerusform>
        </translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Sem alterações</translation>
    </message>
    <message>
        <source>Only blocks or edges changed</source>
        <translation>Só blocos ou arestas mudaram</translation>
    </message>
    <message>
        <source>First form</source>
        <translation>Primeira forma</translation>
    </message>
    <message>
        <source>The dumps came without their assembly.</source>
        <translation>Os dumps vieram sem o assembly.</translation>
    </message>
    <message>
        <source>GCC wrote %1 directly, without running its passes.</source>
        <translation>O GCC escreveu %1 diretamente, sem executar seus passes.</translation>
    </message>
    <message>
        <source>GCC crashed before it wrote the assembly.</source>
        <translation>O GCC falhou antes de escrever o assembly.</translation>
    </message>
    <message>
        <source>%1 was merged with %2, which is identical.</source>
        <translation>%1 foi mesclada com %2, que é idêntica.</translation>
    </message>
    <message>
        <source>%1 has no code of its own: GCC replaced it by a clone or a part.</source>
        <translation>%1 não tem código próprio: o GCC a substituiu por um clone ou uma parte.</translation>
    </message>
    <message>
        <source>%1 has no code of its own: it was inlined into its callers.</source>
        <translation>%1 não tem código próprio: foi expandida em linha em quem a chama.</translation>
    </message>
    <message>
        <source>%1 has no code in this file: nothing here needed it in the end.</source>
        <translation>%1 não tem código neste arquivo: no fim, nada aqui precisou dela.</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>e mais %n</numerusform>
            <numerusform>e mais %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Controlled by %1.</source>
        <translation>Controlado por %1.</translation>
    </message>
    <message>
        <source>Insns: %1</source>
        <translation>Insns: %1</translation>
    </message>
    <message>
        <source>Statements: %1</source>
        <translation>Sentenças: %1</translation>
    </message>
    <message>
        <source>%1 · Blocks: %2</source>
        <translation>%1 · Blocos: %2</translation>
    </message>
    <message>
        <source>No pass %1 visited this function.</source>
        <translation>Nenhum passe %1 visitou esta função.</translation>
    </message>
    <message>
        <source>Several passes are called %1.</source>
        <translation>Vários passes se chamam %1.</translation>
    </message>
    <message>
        <source>%1 Choose one of: %2.</source>
        <translation>%1 Escolha um destes: %2.</translation>
    </message>
    <message>
        <source>That takes the source and a compiler, but these are dumps that were made elsewhere.</source>
        <translation>Isso requer o código-fonte e um compilador, mas estes são dumps feitos em outro lugar.</translation>
    </message>
    <message>
        <source>These dumps name no function.</source>
        <translation>Estes dumps não citam nenhuma função.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 está vazio.</translation>
    </message>
    <message>
        <source>%1 has no function that GCC compiles. Unused static and inline functions get no code.</source>
        <translation>%1 não tem nenhuma função que o GCC compile. Funções static e inline não usadas não geram código.</translation>
    </message>
    <message>
        <source>inlined with %1 at %2</source>
        <translation>expandida em linha com %1 em %2</translation>
    </message>
    <message>
        <source>GCC gave this statement no source position.</source>
        <translation>O GCC não deu a esta sentença uma posição no código-fonte.</translation>
    </message>
    <message>
        <source>It has no function main.</source>
        <translation>Não há função main.</translation>
    </message>
    <message>
        <source>Nothing defines %1. The runtime of mrmr16 has putchar, puts, exit, abort, memcpy, memmove, memset, memcmp and strlen.</source>
        <translation>Nada define %1. A biblioteca de execução do mrmr16 tem putchar, puts, exit, abort, memcpy, memmove, memset, memcmp e strlen.</translation>
    </message>
    <message>
        <source>The simulator does not understand the line “%1”.</source>
        <translation>O simulador não entende a linha “%1”.</translation>
    </message>
    <message>
        <source>The runtime of mrmr16 calls no constructors or destructors.</source>
        <translation>A biblioteca de execução do mrmr16 não chama construtores nem destrutores.</translation>
    </message>
    <message>
        <source>Its code and data do not fit in the 64 KB of mrmr16.</source>
        <translation>Seu código e seus dados não cabem nos 64 KB do mrmr16.</translation>
    </message>
    <message>
        <source>It divided by zero.</source>
        <translation>Ele dividiu por zero.</translation>
    </message>
    <message>
        <source>It went to the address %1, where no instruction is.</source>
        <translation>Ele saltou para o endereço %1, onde não há instrução.</translation>
    </message>
    <message>
        <source>It used the address %1, where no memory is.</source>
        <translation>Ele usou o endereço %1, onde não há memória.</translation>
    </message>
    <message>
        <source>It used its code at the address %1 as data.</source>
        <translation>Ele usou como dados o seu código no endereço %1.</translation>
    </message>
    <message>
        <source>It used a word at the odd address %1.</source>
        <translation>Ele usou uma palavra no endereço ímpar %1.</translation>
    </message>
    <message>
        <source>Its stack has used up the memory.</source>
        <translation>Sua pilha esgotou a memória.</translation>
    </message>
    <message>
        <source>It called abort.</source>
        <translation>Ele chamou abort.</translation>
    </message>
    <message>
        <source>It wrote to a constant, at the address %1.</source>
        <translation>Ele escreveu em uma constante, no endereço %1.</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1, ou %2</translation>
    </message>
    <message>
        <source>signed %1, unsigned %2</source>
        <translation>com sinal %1, sem sinal %2</translation>
    </message>
    <message>
        <source>The program crashed in %1. %2</source>
        <translation>O programa falhou em %1. %2</translation>
    </message>
    <message>
        <source>The program was stopped after %L1 instructions. It may be in an endless loop.</source>
        <translation>O programa foi parado após %L1 instruções. Ele pode estar em um laço infinito.</translation>
    </message>
    <message>
        <source>%1 has no runtime.s beside it.</source>
        <translation>%1 não tem um runtime.s ao lado.</translation>
    </message>
    <message>
        <source>A program for mrmr16 takes no arguments.</source>
        <translation>Um programa para o mrmr16 não aceita argumentos.</translation>
    </message>
    <message>
        <source>The machine description of this build folder could not be indexed: %1</source>
        <translation>Não foi possível indexar a descrição de máquina desta pasta de compilação: %1</translation>
    </message>
    <message>
        <source>The sources of this build folder were not found, so neither was its machine description.</source>
        <translation>As fontes desta pasta de compilação não foram encontradas, nem, portanto, sua descrição de máquina.</translation>
    </message>
    <message>
        <source>%1 has changed since this compiler was built. Build it again to see its patterns.</source>
        <translation>%1 mudou desde que este compilador foi construído. Construa-o de novo para ver seus padrões.</translation>
    </message>
    <message>
        <source>No machine descriptions are installed. They come with Gimlet&apos;s packages, and in a checkout the command packaging/quickstart patterns makes them.</source>
        <translation>Não há descrições de máquina instaladas. Elas vêm com os pacotes do Gimlet e, em uma cópia de trabalho, o comando packaging/quickstart patterns as gera.</translation>
    </message>
    <message>
        <source>Gimlet has no machine description of GCC %1 for %2. It reads one from a GCC build folder, if you add that as a compiler.</source>
        <translation>O Gimlet não tem a descrição de máquina do GCC %1 para %2. Ele a lê de uma pasta de compilação do GCC, se você a adicionar como compilador.</translation>
    </message>
    <message>
        <source>the compiler before it was built again</source>
        <translation>o compilador antes de ser reconstruído</translation>
    </message>
    <message>
        <source>Printed as</source>
        <translation>Impressa como</translation>
    </message>
    <message>
        <source>The pass %1 made it with the %2 at %3</source>
        <translation>O passe %1 a criou com o %2 em %3</translation>
    </message>
    <message>
        <source>The pass %1 will replace it with the %2 at %3</source>
        <translation>O passe %1 vai substituí-la por meio do %2 em %3</translation>
    </message>
    <message>
        <source>Operands, their predicates and constraints. GCC chose alternative %1</source>
        <translation>Operandos, seus predicados e restrições. O GCC escolheu a alternativa %1</translation>
    </message>
    <message>
        <source>Operands, their predicates and constraints</source>
        <translation>Operandos, seus predicados e restrições</translation>
    </message>
    <message>
        <source>Output template: C++ that returns the text</source>
        <translation>Modelo de saída: C++ que devolve o texto</translation>
    </message>
    <message>
        <source>Output template</source>
        <translation>Modelo de saída</translation>
    </message>
    <message>
        <source>%1, with its iterators resolved</source>
        <translation>%1, com seus iteradores resolvidos</translation>
    </message>
    <message>
        <source>As it is written at %1</source>
        <translation>Como está escrito em %1</translation>
    </message>
    <message>
        <source>At this pass the insn has no pattern. GCC finds them in vregs and after each change; a use, a clobber or an asm needs none.</source>
        <translation>Neste passe a insn não tem padrão. O GCC os procura em vregs e após cada alteração; um use, um clobber ou um asm não precisa de nenhum.</translation>
    </message>
    <message>
        <source>The machine description that Gimlet has does not agree with this compiler, so it is not shown.</source>
        <translation>A descrição de máquina que o Gimlet tem não condiz com este compilador, por isso não é exibida.</translation>
    </message>
    <message>
        <source>The compiler for mrmr16 is not installed. It comes with Gimlet&apos;s packages, and in a checkout the command packaging/quickstart mrmr16 builds it.</source>
        <translation>O compilador para o mrmr16 não está instalado. Ele vem com os pacotes do Gimlet e, em uma cópia de trabalho, o comando packaging/quickstart mrmr16 o constrói.</translation>
    </message>
    <message>
        <source>mrmr16 has no assembler, since its encodings are unknown. The simulator runs the text.</source>
        <translation>O mrmr16 não tem montador, pois suas codificações são desconhecidas. O simulador executa o texto.</translation>
    </message>
    <message>
        <source>mrmr16 has no linker. The simulator adds the runtime and gives each label its address.</source>
        <translation>O mrmr16 não tem ligador. O simulador adiciona a biblioteca de execução e dá a cada rótulo seu endereço.</translation>
    </message>
    <message>
        <source>The settings were damaged. Gimlet has kept what it could read, and the old file as %1.</source>
        <translation>As configurações estavam danificadas. O Gimlet manteve o que conseguiu ler, e o arquivo antigo como %1.</translation>
    </message>
    <message>
        <source>%1 was stopped because it had done nothing for %2 s.</source>
        <translation>%1 foi interrompido porque não fez nada por %2 s.</translation>
    </message>
    <message>
        <source>%1 was stopped because it took more than %2 MB of memory.</source>
        <translation>%1 foi interrompido porque usou mais de %2 MB de memória.</translation>
    </message>
    <message>
        <source>%1 was stopped after writing more than %2 MB.</source>
        <translation>%1 foi interrompido depois de gravar mais de %2 MB.</translation>
    </message>
    <message>
        <source>Left out, since Gimlet makes its own dumps and writes nothing beside your files: %1.</source>
        <translation>Omitido, pois o Gimlet gera seus próprios dumps e não grava nada ao lado dos seus arquivos: %1.</translation>
    </message>
    <message>
        <source>A macro or a template may be expanding without end.</source>
        <translation>Talvez uma macro ou um template esteja se expandindo sem fim.</translation>
    </message>
    <message>
        <source>GCC ran out of memory.</source>
        <translation>O GCC ficou sem memória.</translation>
    </message>
    <message>
        <source>It was %1.</source>
        <translation>Era %1.</translation>
    </message>
    <message>
        <source>The program is not paused.</source>
        <translation>O programa não está pausado.</translation>
    </message>
    <message>
        <source>%1 may hold unsaved edits, but this Gimlet cannot read it.</source>
        <translation>%1 pode conter alterações não salvas, mas este Gimlet não consegue lê-lo.</translation>
    </message>
</context>
<context>
    <name>Translations</name>
    <message>
        <source>English</source>
        <extracomment>Give the name of your own language, and say that it is model-translated.</extracomment>
        <translation>Português do Brasil (traduzido por um modelo de IA)</translation>
    </message>
    <message>
        <source>Gimlet will use this language from its next start.</source>
        <translation>O Gimlet usará este idioma a partir da próxima inicialização.</translation>
    </message>
</context>
<context>
    <name>gimlet::AssemblyPane</name>
    <message>
        <source>Assembly</source>
        <translation>Assembly</translation>
    </message>
    <message>
        <source>AT&amp;T syntax</source>
        <translation>Sintaxe AT&amp;T</translation>
    </message>
    <message>
        <source>Intel syntax (-masm=intel)</source>
        <translation>Sintaxe Intel (-masm=intel)</translation>
    </message>
    <message>
        <source>&amp;Whole File</source>
        <translation>&amp;Arquivo inteiro</translation>
    </message>
    <message>
        <source>D&amp;irectives</source>
        <translation>&amp;Diretivas</translation>
    </message>
    <message>
        <source>Demangled &amp;Names</source>
        <translation>&amp;Nomes legíveis</translation>
    </message>
    <message>
        <source>Intel &amp;Syntax</source>
        <translation>&amp;Sintaxe Intel</translation>
    </message>
</context>
<context>
    <name>gimlet::AssemblyPresenter</name>
    <message>
        <source>whole file</source>
        <translation>arquivo inteiro</translation>
    </message>
    <message>
        <source>The rest of the file follows with the plain compile.</source>
        <translation>O resto do arquivo virá com a compilação normal.</translation>
    </message>
</context>
<context>
    <name>gimlet::BisectDialog</name>
    <message>
        <source>Which Pass Changes the Program?</source>
        <translation>Qual passe muda o programa?</translation>
    </message>
    <message>
        <source>Gimlet builds and runs the program about twenty times, with more or fewer passes on, and compares its output and its exit status.</source>
        <translation>O Gimlet compila e executa o programa cerca de vinte vezes, com mais ou menos passes ativos, e compara sua saída e seu status de saída.</translation>
    </message>
    <message>
        <source>optional, such as: ./check.sh {}</source>
        <translation>opcional, por exemplo: ./check.sh {}</translation>
    </message>
    <message>
        <source>Run in place of the program. The program&apos;s path stands for {}, or else comes last.</source>
        <translation>Executado no lugar do programa. O caminho dele substitui {} ou, senão, vem por último.</translation>
    </message>
    <message>
        <source>&amp;Test command</source>
        <translation>&amp;Comando de teste</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Run the Program</source>
        <translation>Executar o programa</translation>
    </message>
    <message>
        <source>Go to the Pass</source>
        <translation>Ir para o passe</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
</context>
<context>
    <name>gimlet::Bisector</name>
    <message>
        <source>does not end</source>
        <translation>não termina</translation>
    </message>
    <message>
        <source>dies of signal %1 (%2)</source>
        <translation>morre pelo sinal %1 (%2)</translation>
    </message>
    <message>
        <source>ends with status %1</source>
        <translation>termina com o status %1</translation>
    </message>
    <message>
        <source>prints “%1” and %2</source>
        <translation>imprime “%1” e %2</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>e mais %n</numerusform>
            <numerusform>e mais %n</numerusform>
        </translation>
    </message>
    <message>
        <source>The result changes with one of %1. The builds between them failed.</source>
        <translation>O resultado muda com um de %1. As compilações entre eles falharam.</translation>
    </message>
    <message>
        <source>The result first changes with %1, in %2.</source>
        <translation>O resultado muda pela primeira vez com %1, em %2.</translation>
    </message>
    <message>
        <source>The result first changes with %1.</source>
        <translation>O resultado muda pela primeira vez com %1.</translation>
    </message>
    <message>
        <source>%1 It may be in any of: %2.</source>
        <translation>%1 Pode estar em qualquer destas: %2.</translation>
    </message>
    <message>
        <source>The result is not repeatable: one build behaved differently from run to run, so no pass can be blamed.</source>
        <translation>O resultado não é repetível: uma compilação se comportou de modo diferente a cada execução, por isso nenhum passe pode ser culpado.</translation>
    </message>
    <message>
        <source>Its standard output and its exit status do not differ: with all optional passes and with none, it %1.</source>
        <translation>Sua saída padrão e seu status de saída não diferem: com todos os passes opcionais e sem nenhum, ele %1.</translation>
    </message>
    <message>
        <source>Before, it %1.</source>
        <translation>Antes, ele %1.</translation>
    </message>
    <message>
        <source>After, it %1.</source>
        <translation>Depois, ele %1.</translation>
    </message>
    <message>
        <source>More often than GCC is wrong, the pass has exposed undefined behaviour in the program.</source>
        <translation>Mais comum que um erro do GCC é o passe ter exposto um comportamento indefinido do programa.</translation>
    </message>
    <message numerus="yes">
        <source>It only builds with the first %n optional pass(es) on, so those were not tried.</source>
        <translation>
            <numerusform>Só compila com o primeiro passe opcional ativo, por isso ele não foi testado.</numerusform>
            <numerusform>Só compila com os primeiros %n passes opcionais ativos, por isso eles não foram testados.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 builds failed and were skipped.</source>
        <translation>%1 de %2 compilações falharam e foram ignoradas.</translation>
    </message>
    <message>
        <source>Trying build %1…</source>
        <translation>Testando a compilação %1…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Iniciando…</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>A busca foi cancelada.</translation>
    </message>
</context>
<context>
    <name>gimlet::BuildBar</name>
    <message>
        <source>more flags</source>
        <translation>mais opções</translation>
    </message>
    <message>
        <source>More flags</source>
        <translation>Mais opções</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Função</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>Compilador</translation>
    </message>
    <message>
        <source>Compile with %1</source>
        <translation>Compilar com %1</translation>
    </message>
</context>
<context>
    <name>gimlet::Builder</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>GCC %1, on %2, for %3
%4</source>
        <translation>GCC %1, em %2, para %3
%4</translation>
    </message>
    <message>
        <source>Gimlet&apos;s own front end, on libgccjit. It compiles for this machine only.</source>
        <translation>O front end do próprio Gimlet, sobre a libgccjit. Ele só compila para esta máquina.</translation>
    </message>
    <message>
        <source>The compile was cancelled.</source>
        <translation>A compilação foi cancelada.</translation>
    </message>
    <message>
        <source>The check against the plain compile was cancelled.</source>
        <translation>A conferência com a compilação normal foi cancelada.</translation>
    </message>
    <message>
        <source>There is no function %1.</source>
        <translation>Não existe a função %1.</translation>
    </message>
    <message>
        <source>Several functions are called %1; this is the first.</source>
        <translation>Várias funções se chamam %1; esta é a primeira.</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>Compilando…</translation>
    </message>
    <message>
        <source>Stale: this is the last good result. %1</source>
        <translation>Desatualizado: este é o último resultado válido. %1</translation>
    </message>
    <message>
        <source>%1 — The passes before the crash can be browsed.</source>
        <translation>%1 — Os passes anteriores à falha podem ser explorados.</translation>
    </message>
    <message>
        <source>Checking against the plain compile…</source>
        <translation>Conferindo com a compilação normal…</translation>
    </message>
    <message>
        <source>Up to date. %1</source>
        <translation>Atualizado. %1</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>Atualizado</translation>
    </message>
</context>
<context>
    <name>gimlet::Classroom</name>
    <message>
        <source>Lessons</source>
        <translation>Lições</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemplos</translation>
    </message>
    <message>
        <source>Your Files</source>
        <translation>Seus arquivos</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>A source file or a lesson</source>
        <translation>Um arquivo-fonte ou uma lição</translation>
    </message>
    <message>
        <source>New C File</source>
        <translation>Novo arquivo C</translation>
    </message>
    <message>
        <source>It compiles as you type</source>
        <translation>Compila enquanto você digita</translation>
    </message>
    <message>
        <source>Open a Lesson</source>
        <translation>Abrir uma lição</translation>
    </message>
    <message>
        <source>Lessons (%1)</source>
        <translation>Lições (%1)</translation>
    </message>
    <message>
        <source>%1

Allow it? If not, the lesson stays closed. A yes is remembered for this file.</source>
        <translation>%1

Permitir? Se não, a lição não abre. Um sim é lembrado para este arquivo.</translation>
    </message>
</context>
<context>
    <name>gimlet::CompareBar</name>
    <message>
        <source>Side by Side</source>
        <translation>Lado a lado</translation>
    </message>
    <message>
        <source>The diff at this pass, and of the assembly</source>
        <translation>As diferenças neste passe e no assembly</translation>
    </message>
    <message>
        <source>Stop Comparing</source>
        <translation>Parar de comparar</translation>
    </message>
    <message>
        <source>First Difference</source>
        <translation>Primeira diferença</translation>
    </message>
    <message>
        <source>Go to the first pass after which the two differ</source>
        <translation>Ir para o primeiro passe após o qual as duas diferem</translation>
    </message>
</context>
<context>
    <name>gimlet::CompareDialog</name>
    <message>
        <source>Compare with Another Build</source>
        <translation>Comparar com outra compilação</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>&amp;Flags</source>
        <translation>&amp;Opções</translation>
    </message>
    <message>
        <source>C&amp;ompiler</source>
        <translation>&amp;Compilador</translation>
    </message>
</context>
<context>
    <name>gimlet::Comparer</name>
    <message>
        <source>There is no function to compare.</source>
        <translation>Não há função para comparar.</translation>
    </message>
    <message>
        <source>Compared with %1. %2</source>
        <translation>Comparada com %1. %2</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>Compilando…</translation>
    </message>
</context>
<context>
    <name>gimlet::DiagnosticsPane</name>
    <message>
        <source>Diagnostics</source>
        <translation>Diagnósticos</translation>
    </message>
    <message>
        <source>GCC has nothing to report.</source>
        <translation>O GCC não tem nada a relatar.</translation>
    </message>
    <message>
        <source>Diagnostics (%1)</source>
        <translation>Diagnósticos (%1)</translation>
    </message>
</context>
<context>
    <name>gimlet::Document</name>
    <message>
        <source>These are dumps that were made elsewhere. Their source is not here, or has changed since.</source>
        <translation>Estes dumps foram feitos em outro lugar. O código-fonte não está aqui ou mudou desde então.</translation>
    </message>
    <message>
        <source>The source of dumps that were made elsewhere.</source>
        <translation>O código-fonte de dumps feitos em outro lugar.</translation>
    </message>
    <message>
        <source>This file is not UTF-8, so it is read-only here. GCC compiles its own bytes.</source>
        <translation>Este arquivo não está em UTF-8, por isso aqui é somente leitura. O GCC compila seus bytes originais.</translation>
    </message>
    <message>
        <source>This file holds a character that the editor would turn into a line end, so it is read-only.</source>
        <translation>Este arquivo contém um caractere que o editor transformaria em fim de linha, por isso é somente leitura.</translation>
    </message>
    <message>
        <source>%1 has no file of its own yet.</source>
        <translation>%1 ainda não tem arquivo próprio.</translation>
    </message>
    <message>
        <source>The file has changed on disk.</source>
        <translation>O arquivo mudou no disco.</translation>
    </message>
    <message>
        <source>The file is no longer on disk. Saving puts it back.</source>
        <translation>O arquivo não está mais no disco. Salvar o recria.</translation>
    </message>
    <message>
        <source>These are dumps that were made elsewhere. There is nothing to save.</source>
        <translation>Estes dumps foram gerados em outro lugar. Não há nada para salvar.</translation>
    </message>
</context>
<context>
    <name>gimlet::DraftKeeper</name>
    <message>
        <source>Your unsaved edits would not outlast a crash. %1</source>
        <translation>Suas alterações não salvas não sobreviveriam a uma falha. %1</translation>
    </message>
</context>
<context>
    <name>gimlet::ExplainPane</name>
    <message>
        <source>Explain</source>
        <translation>Explicação</translation>
    </message>
</context>
<context>
    <name>gimlet::ExplainPresenter</name>
    <message>
        <source>The insn as GCC prints it:</source>
        <translation>A insn como o GCC a imprime:</translation>
    </message>
    <message>
        <source>Click a GIMPLE statement, an insn, an instruction or some source code to read here what it does.</source>
        <translation>Clique em uma sentença GIMPLE, uma insn, uma instrução ou código-fonte para ler aqui o que faz.</translation>
    </message>
    <message>
        <source>These are the words for the insn that printed it: %1</source>
        <translation>Isto descreve a insn que a imprimiu: %1</translation>
    </message>
    <message>
        <source>assembly</source>
        <translation>assembly</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>após %1</translation>
    </message>
    <message>
        <source>At this pass, no statement or insn stands for the selection.</source>
        <translation>Neste passe, nenhuma sentença ou insn corresponde à seleção.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more.</source>
        <translation>
            <numerusform>Há mais %n.</numerusform>
            <numerusform>Há mais %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click one of them in its pane to have its parts labelled.</source>
        <translation>Clique em uma delas no seu painel para ver suas partes rotuladas.</translation>
    </message>
</context>
<context>
    <name>gimlet::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Localizar</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Substituir por</translation>
    </message>
    <message>
        <source>Previous match (Shift+F3)</source>
        <translation>Ocorrência anterior (Shift+F3)</translation>
    </message>
    <message>
        <source>Next match (F3)</source>
        <translation>Próxima ocorrência (F3)</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Fechar (Esc)</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>Replace this match</source>
        <translation>Substituir esta ocorrência</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tudo</translation>
    </message>
    <message>
        <source>Replace all matches</source>
        <translation>Substituir todas as ocorrências</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Não encontrado</translation>
    </message>
</context>
<context>
    <name>gimlet::Finder</name>
    <message>
        <source>Go to a function, a pass or an action</source>
        <translation>Ir para uma função, um passe ou uma ação</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Nenhum resultado.</translation>
    </message>
</context>
<context>
    <name>gimlet::FrontEndPane</name>
    <message>
        <source>Front End</source>
        <translation>Front end</translation>
    </message>
</context>
<context>
    <name>gimlet::FrontEndPresenter</name>
    <message>
        <source>There is no syntax tree for this language.</source>
        <translation>Não há árvore sintática para esta linguagem.</translation>
    </message>
    <message>
        <source>There is nothing: the program is empty.</source>
        <translation>Não há nada: o programa está vazio.</translation>
    </message>
    <message>
        <source>This function is not written out in this file.</source>
        <translation>Esta função não está escrita neste arquivo.</translation>
    </message>
</context>
<context>
    <name>gimlet::GraphView</name>
    <message>
        <source>Laying out the graph…</source>
        <translation>Dispondo o grafo…</translation>
    </message>
</context>
<context>
    <name>gimlet::HeaderPresenter</name>
    <message>
        <source>Select code that was inlined from a header to see where it is written.</source>
        <translation>Selecione código expandido em linha de um cabeçalho para ver onde ele está escrito.</translation>
    </message>
    <message>
        <source>%1, read-only</source>
        <translation>%1, somente leitura</translation>
    </message>
</context>
<context>
    <name>gimlet::HistoryPresenter</name>
    <message>
        <source>GCC made no statement of this.</source>
        <translation>O GCC não gerou nenhuma sentença a partir disto.</translation>
    </message>
    <message>
        <source>Select an expression, a statement or an instruction to see what each pass did to it.</source>
        <translation>Selecione uma expressão, uma sentença ou uma instrução para ver o que cada passe fez com ela.</translation>
    </message>
</context>
<context>
    <name>gimlet::IrPane</name>
    <message>
        <source>%1 graph</source>
        <translation>Grafo de %1</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Grafo</translation>
    </message>
    <message>
        <source>Blocks and edges</source>
        <translation>Blocos e arestas</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>Compacto</translation>
    </message>
    <message>
        <source>One line for each insn</source>
        <translation>Uma linha por insn</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Completo</translation>
    </message>
    <message>
        <source>As GCC prints it</source>
        <translation>Como o GCC imprime</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>With declarations and jumps</source>
        <translation>Com declarações e saltos</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Alterações</translation>
    </message>
    <message>
        <source>Mark what the pass added, changed and removed (Ctrl+D)</source>
        <translation>Marcar o que o passe adicionou, alterou e removeu (Ctrl+D)</translation>
    </message>
    <message>
        <source>&amp;Pin to This Pass</source>
        <translation>&amp;Fixar neste passe</translation>
    </message>
    <message>
        <source>Zoom out (- or Ctrl+wheel)</source>
        <translation>Reduzir (- ou Ctrl+roda)</translation>
    </message>
    <message>
        <source>Zoom in (+ or Ctrl+wheel)</source>
        <translation>Ampliar (+ ou Ctrl+roda)</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Show the whole graph (0)</source>
        <translation>Mostrar o grafo inteiro (0)</translation>
    </message>
</context>
<context>
    <name>gimlet::IrPresenter</name>
    <message>
        <source>final insns</source>
        <translation>insns finais</translation>
    </message>
    <message>
        <source>from the front end</source>
        <translation>do front end</translation>
    </message>
    <message>
        <source>pinned after %1</source>
        <translation>fixado após %1</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>após %1</translation>
    </message>
    <message>
        <source>The pass %1 did not visit this function.</source>
        <translation>O passe %1 não visitou esta função.</translation>
    </message>
    <message>
        <source>The graph could not be laid out: %1</source>
        <translation>Não foi possível dispor o grafo: %1</translation>
    </message>
    <message>
        <source>GCC no longer keeps a graph at this pass.</source>
        <translation>Neste passe o GCC não mantém mais um grafo.</translation>
    </message>
    <message>
        <source>GCC has not built the graph yet.</source>
        <translation>O GCC ainda não construiu o grafo.</translation>
    </message>
    <message numerus="yes">
        <source>Gimlet does not understand %n line(s) here, and shows them as they are.</source>
        <translation>
            <numerusform>O Gimlet não entende %n linha aqui e a mostra como está.</numerusform>
            <numerusform>O Gimlet não entende %n linhas aqui e as mostra como estão.</numerusform>
        </translation>
    </message>
    <message>
        <source>This graph is too large to draw at once: these are %1 of its %2 blocks, around the selection. Click a block at the rim to go on.</source>
        <translation>Este grafo é grande demais para ser desenhado inteiro: estes são %1 dos seus %2 blocos, em torno da seleção. Clique em um bloco da borda para seguir.</translation>
    </message>
</context>
<context>
    <name>gimlet::LessonPane</name>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Leave the lesson, and keep its program open</source>
        <translation>Sair da lição e manter seu programa aberto</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Passos</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Concluir</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>gimlet::LessonPlayer</name>
    <message>
        <source>You have changed the program or how it is compiled, so the panes may differ from the text.</source>
        <translation>Você mudou o programa ou o modo de compilá-lo, por isso os painéis podem diferir do texto.</translation>
    </message>
</context>
<context>
    <name>gimlet::LessonText</name>
    <message>
        <source>Text of the lesson</source>
        <translation>Texto da lição</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Resposta</translation>
    </message>
    <message>
        <source>You predicted it.</source>
        <translation>Você acertou a previsão.</translation>
    </message>
    <message>
        <source>Not quite. Here is why.</source>
        <translation>Não exatamente. Veja por quê.</translation>
    </message>
    <message>
        <source>Make your prediction, then reveal the answer.</source>
        <translation>Faça sua previsão e depois revele a resposta.</translation>
    </message>
    <message>
        <source>Click your prediction, or type its letter.</source>
        <translation>Clique na sua previsão ou digite a letra dela.</translation>
    </message>
</context>
<context>
    <name>gimlet::ListingPane</name>
    <message>
        <source>stale</source>
        <translation>desatualizado</translation>
    </message>
    <message>
        <source>This is the last good result, not that of the present text and flags.</source>
        <translation>Este é o último resultado válido, não o do texto e das opções atuais.</translation>
    </message>
    <message>
        <source>unchecked</source>
        <translation>não conferido</translation>
    </message>
    <message>
        <source>GCC took shortcuts for this. The plain compile has not confirmed it yet.</source>
        <translation>O GCC usou atalhos para isto. A compilação normal ainda não o confirmou.</translation>
    </message>
</context>
<context>
    <name>gimlet::ListingPresenter</name>
    <message>
        <source>added</source>
        <translation>adicionado</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>removida</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>alterada</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>movida</translation>
    </message>
    <message>
        <source>linked, by a guess</source>
        <translation>ligado, por suposição</translation>
    </message>
    <message>
        <source>linked</source>
        <translation>ligado</translation>
    </message>
    <message>
        <source>breakpoint</source>
        <translation>ponto de parada</translation>
    </message>
    <message>
        <source>runs next</source>
        <translation>executa em seguida</translation>
    </message>
</context>
<context>
    <name>gimlet::LiveRangesPane</name>
    <message>
        <source>Live Ranges</source>
        <translation>Intervalos de vida</translation>
    </message>
    <message>
        <source>Pseudos</source>
        <translation>Pseudos</translation>
    </message>
    <message>
        <source>A row for each pseudo</source>
        <translation>Uma linha por pseudorregistrador</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Registradores</translation>
    </message>
    <message>
        <source>A row for each hard register and stack slot</source>
        <translation>Uma linha por registrador físico e por posição da pilha</translation>
    </message>
    <message>
        <source>Spilled</source>
        <translation>Despejados</translation>
    </message>
    <message>
        <source>Only the pseudos that got no register, or not throughout</source>
        <translation>Só os pseudos que não receberam registrador, ou não o tempo todo</translation>
    </message>
</context>
<context>
    <name>gimlet::LiveRangesPresenter</name>
    <message>
        <source>It got %1, but is put aside for a stretch, as around a call.</source>
        <translation>Recebeu %1, mas é posto de lado por um trecho, como em torno de uma chamada.</translation>
    </message>
    <message>
        <source>It got %1.</source>
        <translation>Recebeu %1.</translation>
    </message>
    <message>
        <source>It was spilled to the stack: %1. An insn that needs it in a register borrows one.</source>
        <translation>Foi despejado na pilha: %1. Uma insn que precise dele em um registrador toma um emprestado.</translation>
    </message>
    <message>
        <source>IRA gave it no register.</source>
        <translation>O IRA não lhe deu registrador.</translation>
    </message>
    <message>
        <source>It needed no place: a constant or memory operand of the same value replaced it.</source>
        <translation>Não precisou de lugar: uma constante ou um operando de memória de mesmo valor o substituiu.</translation>
    </message>
    <message>
        <source>GCC&apos;s logs do not tell where it went.</source>
        <translation>Os logs do GCC não dizem para onde ele foi.</translation>
    </message>
    <message>
        <source>hard register %1</source>
        <translation>registrador físico %1</translation>
    </message>
    <message>
        <source>slot %1 %2</source>
        <translation>posição %1 %2</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>memória</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>substituição</translation>
    </message>
    <message>
        <source>not told</source>
        <translation>não informado</translation>
    </message>
    <message>
        <source>%1, split</source>
        <translation>%1, dividido</translation>
    </message>
    <message>
        <source>Reading the allocator&apos;s logs…</source>
        <translation>Lendo os logs do alocador…</translation>
    </message>
    <message>
        <source>There is no dump of register allocation for this function.</source>
        <translation>Não há dump da alocação de registradores para esta função.</translation>
    </message>
    <message>
        <source>The dump of ira does not say which registers are live. That takes -fdump-rtl-all-blocks-details.</source>
        <translation>O dump de ira não diz quais registradores estão vivos. Isso requer -fdump-rtl-all-blocks-details.</translation>
    </message>
    <message>
        <source>This function has no pseudos to allocate.</source>
        <translation>Esta função não tem pseudos para alocar.</translation>
    </message>
    <message>
        <source>No pseudo was spilled.</source>
        <translation>Nenhum pseudo foi despejado.</translation>
    </message>
    <message>
        <source>These are IRA&apos;s choices. The log of reload does not tell whether it kept them.</source>
        <translation>Estas são as escolhas do IRA. O log de reload não diz se elas foram mantidas.</translation>
    </message>
    <message>
        <source>Pseudos: %1 · Spilled: %2</source>
        <translation>Pseudos: %1 · Despejados: %2</translation>
    </message>
    <message>
        <source>IRA had chosen %1, and reload overruled it.</source>
        <translation>O IRA havia escolhido %1, e reload decidiu outra coisa.</translation>
    </message>
    <message>
        <source>Pseudos live at this insn: %1</source>
        <translation>Pseudos vivos nesta insn: %1</translation>
    </message>
</context>
<context>
    <name>gimlet::LogPresenter</name>
    <message>
        <source>Asking GCC for the log of the whole file…</source>
        <translation>Pedindo ao GCC o log do arquivo inteiro…</translation>
    </message>
    <message>
        <source>%1 wrote no log for this function.</source>
        <translation>%1 não escreveu log para esta função.</translation>
    </message>
</context>
<context>
    <name>gimlet::MainWindow</name>
    <message>
        <source>The timeline of passes comes back when you reveal the answer.</source>
        <translation>A linha do tempo dos passes volta quando você revelar a resposta.</translation>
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
        <translation>Aviso</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Dispensar</translation>
    </message>
    <message>
        <source>Hide this notice</source>
        <translation>Ocultar este aviso</translation>
    </message>
</context>
<context>
    <name>gimlet::Pane</name>
    <message>
        <source>More for this pane</source>
        <translation>Mais para este painel</translation>
    </message>
    <message>
        <source>%1 menu</source>
        <translation>Menu de %1</translation>
    </message>
    <message>
        <source>&amp;Dock</source>
        <translation>&amp;Acoplar</translation>
    </message>
    <message>
        <source>&amp;Float</source>
        <translation>&amp;Desacoplar</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fechar</translation>
    </message>
</context>
<context>
    <name>gimlet::PassPane</name>
    <message>
        <source>Pass</source>
        <translation>Passe</translation>
    </message>
    <message>
        <source>Try without this pass</source>
        <translation>Tentar sem este passe</translation>
    </message>
    <message>
        <source>Show the live ranges</source>
        <translation>Mostrar os intervalos de vida</translation>
    </message>
</context>
<context>
    <name>gimlet::PatternPresenter</name>
    <message>
        <source>Select an insn or an instruction to see the pattern that it matches.</source>
        <translation>Selecione uma insn ou uma instrução para ver o padrão com que ela casa.</translation>
    </message>
    <message>
        <source>Reading the machine description…</source>
        <translation>Lendo a descrição de máquina…</translation>
    </message>
</context>
<context>
    <name>gimlet::RegistersPane</name>
    <message>
        <source>Registers</source>
        <translation>Registradores</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tudo</translation>
    </message>
    <message>
        <source>Also the general registers that this function does not use</source>
        <translation>Também os registradores gerais que esta função não usa</translation>
    </message>
</context>
<context>
    <name>gimlet::RegistersPresenter</name>
    <message>
        <source>changed: %1</source>
        <translation>alterados: %1</translation>
    </message>
</context>
<context>
    <name>gimlet::RemarksPresenter</name>
    <message>
        <source>These dumps hold no remarks on this function.</source>
        <translation>Estes dumps não contêm observações sobre esta função.</translation>
    </message>
    <message>
        <source>The optimizers said nothing about this function.</source>
        <translation>Os otimizadores não disseram nada sobre esta função.</translation>
    </message>
</context>
<context>
    <name>gimlet::RowView</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Selecionar tudo</translation>
    </message>
    <message>
        <source>Toggle &amp;Breakpoint</source>
        <translation>&amp;Alternar ponto de parada</translation>
    </message>
</context>
<context>
    <name>gimlet::RunMarks</name>
    <message>
        <source>That is no instruction of the function that is shown. Click it first.</source>
        <translation>Essa não é uma instrução da função exibida. Clique nela primeiro.</translation>
    </message>
    <message>
        <source>No instruction of this function comes from there, so the program cannot stop at it.</source>
        <translation>Nenhuma instrução desta função vem dali, por isso o programa não pode parar ali.</translation>
    </message>
</context>
<context>
    <name>gimlet::RunPane</name>
    <message>
        <source>By Line</source>
        <translation>Por linha</translation>
    </message>
    <message>
        <source>By Statement</source>
        <translation>Por sentença</translation>
    </message>
    <message>
        <source>By Block</source>
        <translation>Por bloco</translation>
    </message>
    <message>
        <source>By Instruction</source>
        <translation>Por instrução</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Executar</translation>
    </message>
    <message>
        <source>What a step is</source>
        <translation>O que é um passo</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Saída</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>Quotes work as in a shell, and nothing is expanded.</source>
        <translation>As aspas funcionam como em um shell, e nada é expandido.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>All that the program can read. Leave it empty to type while the program runs.</source>
        <translation>Tudo o que o programa pode ler. Deixe vazio para digitar enquanto ele roda.</translation>
    </message>
    <message>
        <source>A line for the program</source>
        <translation>Uma linha para o programa</translation>
    </message>
    <message>
        <source>End Input</source>
        <translation>Encerrar a entrada</translation>
    </message>
    <message>
        <source>Tell the program that no more input will come</source>
        <translation>Avisar ao programa que não virá mais entrada</translation>
    </message>
</context>
<context>
    <name>gimlet::Runner</name>
    <message>
        <source>The run was ended, because the source or the flags changed.</source>
        <translation>A execução foi encerrada porque o código ou as opções mudaram.</translation>
    </message>
    <message>
        <source>There is nothing to run, because the source did not compile.</source>
        <translation>Não há nada para executar porque o código não compilou.</translation>
    </message>
    <message>
        <source>The compile was cancelled before the whole file was done. Compile again to run it.</source>
        <translation>A compilação foi cancelada antes de terminar o arquivo inteiro. Compile de novo para executá-lo.</translation>
    </message>
    <message>
        <source>The arguments have a quote that is not closed.</source>
        <translation>Os argumentos têm aspas não fechadas.</translation>
    </message>
    <message>
        <source>The program crashed in a library, under the marked call in %1: %2.</source>
        <translation>O programa falhou em uma biblioteca, sob a chamada marcada em %1: %2.</translation>
    </message>
    <message>
        <source>The program crashed at the marked instruction in %1: %2.</source>
        <translation>O programa falhou na instrução marcada em %1: %2.</translation>
    </message>
    <message>
        <source>Paused outside this file.</source>
        <translation>Pausado fora deste arquivo.</translation>
    </message>
    <message>
        <source>Paused in a library, under the marked call in %1.</source>
        <translation>Pausado em uma biblioteca, sob a chamada marcada em %1.</translation>
    </message>
    <message>
        <source>Paused at a breakpoint in %1.</source>
        <translation>Pausado em um ponto de parada em %1.</translation>
    </message>
    <message>
        <source>Paused in %1.</source>
        <translation>Pausado em %1.</translation>
    </message>
    <message>
        <source>The program ran for %1 s, and may be in an endless loop. %2</source>
        <translation>O programa rodou por %1 s e pode estar em um laço infinito. %2</translation>
    </message>
    <message>
        <source>The program was stopped.</source>
        <translation>O programa foi parado.</translation>
    </message>
    <message>
        <source>The run was ended, because GCC now makes other code for this function.</source>
        <translation>A execução foi encerrada porque o GCC agora gera outro código para esta função.</translation>
    </message>
    <message>
        <source>The program is waiting for input. Type a line below, or end the input.</source>
        <translation>O programa aguarda entrada. Digite uma linha abaixo ou encerre a entrada.</translation>
    </message>
    <message>
        <source>Waiting for the compile…</source>
        <translation>Aguardando a compilação…</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Executando…</translation>
    </message>
    <message>
        <source>F9 runs the program, and F10 steps through it.</source>
        <translation>F9 executa o programa, e F10 o percorre passo a passo.</translation>
    </message>
    <message numerus="yes">
        <source>Looking back %n step(s). %1</source>
        <translation>
            <numerusform>Vendo %n passo atrás. %1</numerusform>
            <numerusform>Vendo %n passos atrás. %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gimlet::SideBySidePane</name>
    <message>
        <source>Side by Side</source>
        <translation>Lado a lado</translation>
    </message>
    <message>
        <source>This Pass</source>
        <translation>Este passe</translation>
    </message>
    <message>
        <source>The two builds at the timeline&apos;s cursor</source>
        <translation>As duas compilações no cursor da linha do tempo</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Assembly</translation>
    </message>
    <message>
        <source>The assembly of the two builds</source>
        <translation>O assembly das duas compilações</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Depois</translation>
    </message>
</context>
<context>
    <name>gimlet::SidePresenter</name>
    <message>
        <source>The other build</source>
        <translation>A outra compilação</translation>
    </message>
    <message>
        <source>This build</source>
        <translation>Esta compilação</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Sem alterações</translation>
    </message>
    <message>
        <source>Nothing comes before the first pass.</source>
        <translation>Não há nada antes do primeiro passe.</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Após %1</translation>
    </message>
    <message>
        <source>The other build, after %1</source>
        <translation>A outra compilação, após %1</translation>
    </message>
    <message>
        <source>This build, after %1</source>
        <translation>Esta compilação, após %1</translation>
    </message>
</context>
<context>
    <name>gimlet::SourceEditor</name>
    <message>
        <source>Source</source>
        <translation>Fonte</translation>
    </message>
    <message>
        <source>Toggle &amp;Breakpoint</source>
        <translation>&amp;Alternar ponto de parada</translation>
    </message>
</context>
<context>
    <name>gimlet::SourceNotes</name>
    <message>
        <source>&lt;p&gt;With its macros expanded, this line is&lt;br&gt;&lt;tt&gt;%1&lt;/tt&gt;&lt;/p&gt;</source>
        <translation>&lt;p&gt;Com as macros expandidas, esta linha é&lt;br&gt;&lt;tt&gt;%1&lt;/tt&gt;&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&lt;p&gt;No instruction comes from this. &lt;b&gt;%1&lt;/b&gt; removed the last of it.&lt;/p&gt;</source>
        <translation>&lt;p&gt;Nenhuma instrução vem disto. &lt;b&gt;%1&lt;/b&gt; removeu o que restava.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>breakpoint</source>
        <translation>ponto de parada</translation>
    </message>
    <message>
        <source>runs next</source>
        <translation>executa em seguida</translation>
    </message>
</context>
<context>
    <name>gimlet::SourcePane</name>
    <message>
        <source>Source</source>
        <translation>Fonte</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recarregar</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Manter a minha</translation>
    </message>
    <message>
        <source>Compile It Here</source>
        <translation>Compilar aqui</translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>%n substituída</numerusform>
            <numerusform>%n substituídas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation>%1, editado</translation>
    </message>
</context>
<context>
    <name>gimlet::SourcePresenter</name>
    <message>
        <source>Messages that are not listed: %1</source>
        <translation>Mensagens não listadas: %1</translation>
    </message>
</context>
<context>
    <name>gimlet::StackPresenter</name>
    <message>
        <source>Called from</source>
        <translation>Chamada por</translation>
    </message>
    <message>
        <source>a library</source>
        <translation>uma biblioteca</translation>
    </message>
    <message>
        <source>return address</source>
        <translation>endereço de retorno</translation>
    </message>
    <message>
        <source>The frame is a library&apos;s.</source>
        <translation>O quadro é de uma biblioteca.</translation>
    </message>
    <message>
        <source>Nothing is in the frame.</source>
        <translation>Não há nada no quadro.</translation>
    </message>
    <message>
        <source>The rest is not shown.</source>
        <translation>O resto não é exibido.</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 bytes</translation>
    </message>
</context>
<context>
    <name>gimlet::StagesPane</name>
    <message>
        <source>Stages</source>
        <translation>Etapas</translation>
    </message>
    <message>
        <source>Copy Command</source>
        <translation>Copiar o comando</translation>
    </message>
    <message>
        <source>Copy the command, ready for a shell</source>
        <translation>Copiar o comando, pronto para um shell</translation>
    </message>
</context>
<context>
    <name>gimlet::StagesPresenter</name>
    <message>
        <source>Running the stage…</source>
        <translation>Executando a etapa…</translation>
    </message>
</context>
<context>
    <name>gimlet::StatusLine</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Stop the compile (Ctrl+.)</source>
        <translation>Parar a compilação (Ctrl+.)</translation>
    </message>
    <message>
        <source>← → previous and next pass that changed something  ·  Ctrl+K go to anything</source>
        <translation>← → passe anterior e próximo com alterações  ·  Ctrl+K ir para qualquer lugar</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
</context>
<context>
    <name>gimlet::TimelinePresenter</name>
    <message>
        <source>Did not run</source>
        <translation>Não foi executado</translation>
    </message>
    <message>
        <source>This build: %1</source>
        <translation>Esta compilação: %1</translation>
    </message>
    <message>
        <source>The other: %1</source>
        <translation>A outra: %1</translation>
    </message>
    <message>
        <source>The two differ here.</source>
        <translation>Aqui as duas diferem.</translation>
    </message>
    <message>
        <source>The two are the same here.</source>
        <translation>Aqui as duas são iguais.</translation>
    </message>
    <message>
        <source>&lt;small&gt;Ctrl+click to show changes against this pass&lt;/small&gt;</source>
        <translation>&lt;small&gt;Ctrl+clique mostra as alterações em relação a este passe&lt;/small&gt;</translation>
    </message>
</context>
<context>
    <name>gimlet::TimelineStrip</name>
    <message>
        <source>Timeline of passes</source>
        <translation>Linha do tempo dos passes</translation>
    </message>
    <message>
        <source>this</source>
        <translation>esta</translation>
    </message>
    <message>
        <source>other</source>
        <translation>outra</translation>
    </message>
    <message>
        <source>The passes that visit a function will appear here.</source>
        <translation>Aqui aparecerão os passes que visitam uma função.</translation>
    </message>
</context>
<context>
    <name>gimlet::WelcomePane</name>
    <message>
        <source>Welcome</source>
        <translation>Boas-vindas</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Go to the open file</source>
        <translation>Ir para o arquivo aberto</translation>
    </message>
    <message>
        <source>See what GCC does to your code, one pass at a time. New to compilers? Start with the first lesson.</source>
        <translation>Veja o que o GCC faz com o seu código, um passe de cada vez. Novo em compiladores? Comece pela primeira lição.</translation>
    </message>
</context>
</TS>
