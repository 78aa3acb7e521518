<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>ExplorationKeeper</name>
    <message>
        <source>Saving the exploration…</source>
        <translation>Guardando la exploración…</translation>
    </message>
    <message numerus="yes">
        <source>Saved %1, with the source and %n of your header(s).</source>
        <translation>
            <numerusform>Se guardó %1, con el código fuente y %n de sus cabeceras.</numerusform>
            <numerusform>Se guardó %1, con el código fuente y %n de sus cabeceras.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Source files, lessons and explorations (%1);;All files (*)</source>
        <translation>Código fuente, lecciones y exploraciones (%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open a Folder of Dumps</source>
        <translation>Abrir una carpeta de volcados</translation>
    </message>
    <message>
        <source>GCC Build Folder</source>
        <translation>Carpeta de compilación de GCC</translation>
    </message>
    <message>
        <source>GCC Driver</source>
        <translation>Controlador de GCC</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened. Save over those changes?</source>
        <translation>%1 ha cambiado en el disco desde que se abrió. ¿Sobrescribir esos cambios?</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>Imagen SVG</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Documento PDF</translation>
    </message>
    <message>
        <source>Graphviz graph</source>
        <translation>Grafo de Graphviz</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Página web</translation>
    </message>
    <message>
        <source>Gimlet exploration</source>
        <translation>Exploración de Gimlet</translation>
    </message>
    <message>
        <source>The ending of %1 is none of these: %2.</source>
        <translation>La extensión de %1 no es ninguna de estas: %2.</translation>
    </message>
    <message>
        <source>Save the Exploration</source>
        <translation>Guardar la exploración</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>¿Guardar los cambios de %1?</translation>
    </message>
</context>
<context>
    <name>LessonReader</name>
    <message>
        <source>A lesson needs a title after # and at least one step after ##.</source>
        <translation>Una lección necesita un título tras # y al menos un paso tras ##.</translation>
    </message>
    <message>
        <source>A lesson starts with # and its title.</source>
        <translation>Una lección empieza con # y su título.</translation>
    </message>
    <message>
        <source>A lesson has one title. A step starts with ##.</source>
        <translation>Una lección tiene un solo título. Un paso empieza con ##.</translation>
    </message>
    <message>
        <source>An answer needs a step of its own before it, which starts with ##.</source>
        <translation>Antes de una respuesta debe haber un paso propio, que empieza con ##.</translation>
    </message>
    <message>
        <source>This block has no closing %1.</source>
        <translation>A este bloque le falta el %1 de cierre.</translation>
    </message>
    <message>
        <source>Gimlet&apos;s blocks are marked gimlet or check, not %1.</source>
        <translation>Los bloques de Gimlet se marcan con gimlet o check, no con %1.</translation>
    </message>
    <message>
        <source>A setting is a name, a colon and a value, such as %1.</source>
        <translation>Un ajuste consta de un nombre, dos puntos y un valor, como %1.</translation>
    </message>
    <message>
        <source>%1 holds for the whole lesson, so it goes before the first step.</source>
        <translation>%1 vale para toda la lección, así que va antes del primer paso.</translation>
    </message>
    <message>
        <source>Give GCC&apos;s major version alone, such as 12.</source>
        <translation>Indique solo la versión mayor de GCC, como 12.</translation>
    </message>
    <message>
        <source>A program&apos;s name is a plain file name, such as sum.c, not %1.</source>
        <translation>El nombre de un programa es un simple nombre de archivo, como sum.c, no %1.</translation>
    </message>
    <message>
        <source>The lesson has no program. Put one before the first step, in a block that starts like %1.</source>
        <translation>La lección no tiene programa. Ponga uno antes del primer paso, en un bloque que empiece como %1.</translation>
    </message>
    <message>
        <source>Choices belong to a question, which %1 follows.</source>
        <translation>Las alternativas pertenecen a una pregunta, a la que sigue %1.</translation>
    </message>
    <message>
        <source>A question can have %1 choices at most.</source>
        <translation>Una pregunta puede tener como máximo %1 alternativas.</translation>
    </message>
    <message>
        <source>None of this step&apos;s choices is marked as right with [x].</source>
        <translation>Ninguna alternativa de este paso está marcada como correcta con [x].</translation>
    </message>
    <message>
        <source>To mark a name, select a line of gimple or rtl that has it.</source>
        <translation>Para marcar un nombre, seleccione una línea de gimple o rtl que lo contenga.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8. Save it in that encoding.</source>
        <translation>%1 no está en UTF-8. Guárdelo con esa codificación.</translation>
    </message>
    <message>
        <source>%1 is larger than the %2 KB that a lesson may have.</source>
        <translation>%1 supera los %2 KB que puede tener una lección.</translation>
    </message>
</context>
<context>
    <name>LiveRangesPainter</name>
    <message>
        <source>● set ○ read ┊ call</source>
        <translation>● asigna ○ lee ┊ llamada</translation>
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
        <translation>&amp;Abrir un archivo de lección…</translation>
    </message>
    <message>
        <source>&amp;Read the Lesson&apos;s File Again</source>
        <translation>&amp;Volver a leer el archivo de la lección</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>&amp;Página siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous Page</source>
        <translation>Pá&amp;gina anterior</translation>
    </message>
    <message>
        <source>&amp;Leave the Lesson</source>
        <translation>&amp;Salir de la lección</translation>
    </message>
    <message>
        <source>Larger Type</source>
        <translation>Letra más grande</translation>
    </message>
    <message>
        <source>Smaller Type</source>
        <translation>Letra más pequeña</translation>
    </message>
    <message>
        <source>Usual Type</source>
        <translation>Letra normal</translation>
    </message>
    <message>
        <source>Pr&amp;esent</source>
        <translation>P&amp;resentar</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>Large type on the whole screen (F11)</source>
        <translation>Letra grande a pantalla completa (F11)</translation>
    </message>
    <message>
        <source>Next Pass or Page</source>
        <translation>Pase o página siguiente</translation>
    </message>
    <message>
        <source>Previous Pass or Page</source>
        <translation>Pase o página anterior</translation>
    </message>
    <message>
        <source>Panes to Present</source>
        <translation>Paneles que presentar</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>C&amp;omparar</translation>
    </message>
    <message>
        <source>Find the Pass That Changes the &amp;Program…</source>
        <translation>&amp;Buscar el pase que cambia el programa…</translation>
    </message>
    <message>
        <source>Show &amp;Changes</source>
        <translation>&amp;Mostrar los cambios</translation>
    </message>
    <message>
        <source>Show Changes &amp;Side by Side</source>
        <translation>Mostrar los &amp;cambios en paralelo</translation>
    </message>
    <message>
        <source>Hold Other Passes &amp;Against This One</source>
        <translation>Comparar &amp;otros pases con este</translation>
    </message>
    <message>
        <source>Hold Each Pass Against the One &amp;Before</source>
        <translation>Comparar cada &amp;pase con el anterior</translation>
    </message>
    <message>
        <source>Compare with Other &amp;Flags or Another Compiler…</source>
        <translation>Comp&amp;arar con otras opciones u otro compilador…</translation>
    </message>
    <message>
        <source>Compare Later &amp;Edits with This Build</source>
        <translation>Comparar &amp;ediciones posteriores con esta compilación</translation>
    </message>
    <message>
        <source>Try &amp;Without This Pass</source>
        <translation>P&amp;robar sin este pase</translation>
    </message>
    <message>
        <source>Go to the First &amp;Difference</source>
        <translation>Ir a la primera &amp;diferencia</translation>
    </message>
    <message>
        <source>S&amp;top Comparing</source>
        <translation>De&amp;jar de comparar</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>Language of the &amp;Desktop</source>
        <translation>Idioma de&amp;l escritorio</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Welcome Page</source>
        <translation>&amp;Página de bienvenida</translation>
    </message>
    <message>
        <source>&amp;About Gimlet</source>
        <translation>&amp;Acerca de Gimlet</translation>
    </message>
    <message>
        <source>About Gimlet</source>
        <translation>Acerca de Gimlet</translation>
    </message>
    <message>
        <source>Gimlet %1 shows what GCC does to your code.</source>
        <translation>Gimlet %1 muestra lo que GCC hace con su código.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New C File</source>
        <translation>&amp;Nuevo archivo C</translation>
    </message>
    <message>
        <source>New &amp;C++ File</source>
        <translation>Nuevo &amp;archivo C++</translation>
    </message>
    <message>
        <source>New &amp;tiny File</source>
        <translation>Nuevo archivo &amp;tiny</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>A&amp;brir…</translation>
    </message>
    <message>
        <source>Open a Folder of &amp;Dumps…</source>
        <translation>Abrir una &amp;carpeta de volcados…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Open the &amp;Example</source>
        <translation>Abrir el &amp;ejemplo</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>G&amp;uardar como…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Cortar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>C&amp;opiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Buscar…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>B&amp;uscar siguiente</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>Buscar &amp;anterior</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>R&amp;eemplazar…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Panes</source>
        <translation>&amp;Paneles</translation>
    </message>
    <message>
        <source>Switch &amp;GIMPLE Between Graph and Text</source>
        <translation>&amp;Alternar GIMPLE entre grafo y texto</translation>
    </message>
    <message>
        <source>Switch &amp;RTL Between Graph, Compact and Full</source>
        <translation>Alternar RTL &amp;entre grafo, compacto y completo</translation>
    </message>
    <message>
        <source>&amp;Assembly</source>
        <translation>E&amp;nsamblador</translation>
    </message>
    <message>
        <source>Keep This GIMPLE in a &amp;Second Pane</source>
        <translation>&amp;Mantener este GIMPLE en un segundo panel</translation>
    </message>
    <message>
        <source>Keep This RTL in a Se&amp;cond Pane</source>
        <translation>Mantener este RTL en un &amp;segundo panel</translation>
    </message>
    <message>
        <source>Reset &amp;Layout</source>
        <translation>&amp;Restablecer la disposición</translation>
    </message>
    <message>
        <source>Theme of the Desk&amp;top</source>
        <translation>&amp;Tema del escritorio</translation>
    </message>
    <message>
        <source>L&amp;ight Theme</source>
        <translation>Tema &amp;claro</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>Tema &amp;oscuro</translation>
    </message>
    <message>
        <source>&amp;Navigate</source>
        <translation>&amp;Navegar</translation>
    </message>
    <message>
        <source>Go to &amp;Anything…</source>
        <translation>Ir a &amp;cualquier sitio…</translation>
    </message>
    <message>
        <source>Go to &amp;Function…</source>
        <translation>Ir a la &amp;función…</translation>
    </message>
    <message>
        <source>Go to &amp;Line…</source>
        <translation>Ir a la &amp;línea…</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>Ir a la línea</translation>
    </message>
    <message>
        <source>Line:</source>
        <translation>Línea:</translation>
    </message>
    <message>
        <source>&amp;Previous Pass That Changed Something</source>
        <translation>&amp;Pase anterior que cambió algo</translation>
    </message>
    <message>
        <source>&amp;Next Pass That Changed Something</source>
        <translation>&amp;Siguiente pase que cambió algo</translation>
    </message>
    <message>
        <source>P&amp;revious Pass</source>
        <translation>Pase &amp;anterior</translation>
    </message>
    <message>
        <source>N&amp;ext Pass</source>
        <translation>Pas&amp;e siguiente</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>A&amp;trás</translation>
    </message>
    <message>
        <source>For&amp;ward</source>
        <translation>A&amp;delante</translation>
    </message>
    <message>
        <source>Go to the &amp;Timeline</source>
        <translation>&amp;Ir a la línea de tiempo</translation>
    </message>
    <message>
        <source>Go to the &amp;Source</source>
        <translation>I&amp;r al código fuente</translation>
    </message>
    <message>
        <source>Go to the &amp;GIMPLE</source>
        <translation>Ir al &amp;GIMPLE</translation>
    </message>
    <message>
        <source>Go to the RTL</source>
        <translation>Ir al RTL</translation>
    </message>
    <message>
        <source>Go to the Assembl&amp;y</source>
        <translation>Ir al e&amp;nsamblador</translation>
    </message>
    <message>
        <source>Go to the &amp;History</source>
        <translation>Ir al &amp;historial</translation>
    </message>
    <message>
        <source>Go to the Re&amp;marks</source>
        <translation>Ir a las &amp;observaciones</translation>
    </message>
    <message>
        <source>Go to the L&amp;og</source>
        <translation>Ir a la &amp;bitácora</translation>
    </message>
    <message>
        <source>E&amp;xplain the Selection</source>
        <translation>E&amp;xplicar la selección</translation>
    </message>
    <message>
        <source>Show the Live Ranges of Pseudos</source>
        <translation>Mostrar los rangos de vida de los pseudorregistros</translation>
    </message>
    <message>
        <source>Next Pane</source>
        <translation>Panel siguiente</translation>
    </message>
    <message>
        <source>Previous Pane</source>
        <translation>Panel anterior</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>&amp;Compilar</translation>
    </message>
    <message>
        <source>Compile &amp;Again</source>
        <translation>&amp;Compilar de nuevo</translation>
    </message>
    <message>
        <source>&amp;Cancel the Compile</source>
        <translation>C&amp;ancelar la compilación</translation>
    </message>
    <message>
        <source>Edit the &amp;Flags</source>
        <translation>&amp;Editar las opciones</translation>
    </message>
    <message>
        <source>Add a Com&amp;piler…</source>
        <translation>Aña&amp;dir un compilador…</translation>
    </message>
    <message>
        <source>Add a GCC &amp;Build Folder…</source>
        <translation>Añad&amp;ir una carpeta de compilación de GCC…</translation>
    </message>
    <message>
        <source>Show the Stage: %1</source>
        <translation>Mostrar la etapa: %1</translation>
    </message>
    <message>
        <source>Show the Front End: %1</source>
        <translation>Mostrar el front end: %1</translation>
    </message>
    <message>
        <source>Compile with %1</source>
        <translation>Compilar con %1</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>E&amp;jecutar</translation>
    </message>
    <message>
        <source>&amp;Arguments and Input…</source>
        <translation>&amp;Argumentos y entrada…</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Paso</translation>
    </message>
    <message>
        <source>Step &amp;Over Calls</source>
        <translation>Pasar por &amp;encima de las llamadas</translation>
    </message>
    <message>
        <source>Step O&amp;ut of the Function</source>
        <translation>&amp;Salir de la función</translation>
    </message>
    <message>
        <source>Step Bac&amp;k</source>
        <translation>Pas&amp;o atrás</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Por encima</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>Pa&amp;usar</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Continuar</translation>
    </message>
    <message>
        <source>Toggle &amp;Breakpoint</source>
        <translation>Alternar punto de &amp;interrupción</translation>
    </message>
    <message>
        <source>R&amp;emove All Breakpoints</source>
        <translation>&amp;Quitar todos los puntos de interrupción</translation>
    </message>
    <message>
        <source>Export a Pane</source>
        <translation>Exportar un panel</translation>
    </message>
    <message>
        <source>Export the Journey</source>
        <translation>Exportar el recorrido</translation>
    </message>
    <message>
        <source>Waiting for the compiler…</source>
        <translation>Esperando al compilador…</translation>
    </message>
    <message>
        <source>What is shown is not from the present text and flags. Export it once they compile.</source>
        <translation>Lo que se muestra no corresponde al texto y las opciones actuales. Expórtelo cuando compilen.</translation>
    </message>
    <message>
        <source>There is nothing here to export.</source>
        <translation>Aquí no hay nada que exportar.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>Se exportó %1.</translation>
    </message>
    <message>
        <source>Save the Exp&amp;loration…</source>
        <translation>&amp;Guardar la exploración…</translation>
    </message>
    <message>
        <source>Export the &amp;Journey as a Web Page…</source>
        <translation>Exportar el &amp;recorrido como página web…</translation>
    </message>
    <message>
        <source>E&amp;xport a Pane</source>
        <translation>E&amp;xportar un panel</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Show the Pattern of the Insn</source>
        <translation>Mostrar el patrón de la insn</translation>
    </message>
</context>
<context>
    <name>Opener</name>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>%1 The file is compiled without its project&apos;s flags.</source>
        <translation>%1 El archivo se compila sin las opciones de su proyecto.</translation>
    </message>
    <message>
        <source>It is compiled without what you did not allow: %1</source>
        <translation>Se compila sin lo que no permitió: %1</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>%1

Allow it? If not, the file opens without it. The answer is remembered for this project.</source>
        <translation>%1

¿Permitirlo? Si no, el archivo se abre sin ello. La respuesta se recuerda para este proyecto.</translation>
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
        <translation>Bitácora</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Observaciones</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Cabecera</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Pila</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Patrón</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Gimlet ended while %1 had unsaved edits, from %2.</source>
        <translation>Gimlet terminó cuando %1 tenía cambios sin guardar, del %2.</translation>
    </message>
    <message>
        <source>Restore Them</source>
        <translation>Restaurarlos</translation>
    </message>
    <message>
        <source>Discard Them</source>
        <translation>Descartarlos</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>%1 asks for this, which could run a program or write a file:
  %2</source>
        <translation>%1 pide esto, que podría ejecutar un programa o escribir un archivo:
  %2</translation>
    </message>
    <message>
        <source>loop</source>
        <translation>bucle</translation>
    </message>
    <message>
        <source>loop, depth %1</source>
        <translation>bucle, profundidad %1</translation>
    </message>
    <message>
        <source>The picture would be %1 by %2 pixels. A PNG can have %3 on a side, and %4 million in all. Export it as SVG.</source>
        <translation>La imagen mediría %1 por %2 píxeles. Un PNG admite %3 por lado y %4 millones en total. Expórtela como SVG.</translation>
    </message>
    <message>
        <source>The picture could not be encoded.</source>
        <translation>No se pudo codificar la imagen.</translation>
    </message>
    <message>
        <source>The page would be %1 by %2 inches. A PDF can have %3 on a side. Export it as SVG.</source>
        <translation>La página mediría %1 por %2 pulgadas. Un PDF admite %3 por lado. Expórtela como SVG.</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Se canceló la exportación.</translation>
    </message>
    <message>
        <source>This graph has %1 blocks, and Gimlet draws at most %2. Export it as text or dot.</source>
        <translation>Este grafo tiene %1 bloques y Gimlet dibuja como máximo %2. Expórtelo como texto o dot.</translation>
    </message>
    <message>
        <source>The graph could not be laid out: %1</source>
        <translation>No se pudo trazar el grafo: %1</translation>
    </message>
    <message>
        <source>gdb ended unexpectedly, so the program was stopped.</source>
        <translation>gdb terminó inesperadamente, así que se detuvo el programa.</translation>
    </message>
    <message>
        <source>gdb did not answer, so the program was stopped.</source>
        <translation>gdb no respondió, así que se detuvo el programa.</translation>
    </message>
    <message>
        <source>gdb could not take hold of the program: %1</source>
        <translation>gdb no pudo tomar el control del programa: %1</translation>
    </message>
    <message>
        <source>The emulator opened no socket.</source>
        <translation>El emulador no abrió ningún socket.</translation>
    </message>
    <message>
        <source>The program would not pause, so it was stopped.</source>
        <translation>El programa no se dejaba pausar, así que se detuvo.</translation>
    </message>
    <message>
        <source>gdb could not go on: %1</source>
        <translation>gdb no pudo continuar: %1</translation>
    </message>
    <message>
        <source>The program cannot be stepped, because nm finds no symbols in it.</source>
        <translation>El programa no se puede ejecutar paso a paso porque nm no encuentra símbolos en él.</translation>
    </message>
    <message>
        <source>The path %1 is too long for a socket. Set TMPDIR to a shorter one.</source>
        <translation>La ruta %1 es demasiado larga para un socket. Asigne una más corta a TMPDIR.</translation>
    </message>
    <message>
        <source>Gimlet cannot run programs for %1.</source>
        <translation>Gimlet no puede ejecutar programas para %1.</translation>
    </message>
    <message>
        <source>Programs for %1 run in %2, which was not found. Install the package qemu-user.</source>
        <translation>Los programas para %1 se ejecutan en %2, que no se encontró. Instale el paquete qemu-user.</translation>
    </message>
    <message>
        <source>Stepping, breakpoints and the place of a crash need %1, which was not found. Install the package %1.</source>
        <translation>Los pasos, los puntos de interrupción y el lugar de un fallo requieren %1, que no se encontró. Instale el paquete %1.</translation>
    </message>
    <message>
        <source>It has no function main. Add one, or name the object files of the rest among the flags.</source>
        <translation>No tiene función main. Añada una, o indique los archivos objeto del resto entre las opciones.</translation>
    </message>
    <message>
        <source>No folder could be made in %1: %2.</source>
        <translation>No se pudo crear una carpeta en %1: %2.</translation>
    </message>
    <message>
        <source>The program could not be linked: %1</source>
        <translation>No se pudo enlazar el programa: %1</translation>
    </message>
    <message>
        <source>%1, or %2 in 32 bits</source>
        <translation>%1, o %2 en 32 bits</translation>
    </message>
    <message>
        <source>%1 (signal %2)</source>
        <translation>%1 (señal %2)</translation>
    </message>
    <message>
        <source>The program was stopped after %1 s. It may be in an endless loop.</source>
        <translation>El programa se detuvo tras %1 s. Puede estar en un bucle infinito.</translation>
    </message>
    <message>
        <source>The program was stopped after printing %1 MB.</source>
        <translation>El programa se detuvo tras imprimir %1 MB.</translation>
    </message>
    <message>
        <source>The program was stopped because it took more than %1 MB of memory.</source>
        <translation>El programa se detuvo porque ocupó más de %1 MB de memoria.</translation>
    </message>
    <message>
        <source>The program was stopped.</source>
        <translation>Se detuvo el programa.</translation>
    </message>
    <message>
        <source>The program crashed: %1.</source>
        <translation>El programa falló: %1.</translation>
    </message>
    <message>
        <source>The program ended with status %1.</source>
        <translation>El programa terminó con el estado %1.</translation>
    </message>
    <message>
        <source>The program could not be built and run. %1</source>
        <translation>No se pudo compilar y ejecutar el programa. %1</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>Se canceló la búsqueda.</translation>
    </message>
    <message>
        <source>GCC did not list its passes. %1</source>
        <translation>GCC no enumeró sus pases. %1</translation>
    </message>
    <message>
        <source>This compiler cannot be given unsaved text. Save the file to compile it.</source>
        <translation>A este compilador no se le puede dar texto sin guardar. Guarde el archivo para compilarlo.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Ensamblador</translation>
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
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>Claro u oscuro</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Previous pass that changed something</source>
        <translation>Pase anterior que cambió algo</translation>
    </message>
    <message>
        <source>Next pass that changed something</source>
        <translation>Siguiente pase que cambió algo</translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <translation>%1 · %2 de %3</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>tras %1</translation>
    </message>
    <message>
        <source>final insns</source>
        <translation>insns finales</translation>
    </message>
    <message>
        <source>from the front end</source>
        <translation>del front end</translation>
    </message>
    <message>
        <source>GCC has not built the graph yet.</source>
        <translation>GCC aún no ha construido el grafo.</translation>
    </message>
    <message>
        <source>This graph is too large for the page.</source>
        <translation>Este grafo es demasiado grande para la página.</translation>
    </message>
    <message>
        <source>a sure link</source>
        <translation>un vínculo seguro</translation>
    </message>
    <message>
        <source>a guess</source>
        <translation>una conjetura</translation>
    </message>
    <message>
        <source>Click any code to see its links. ← → step through the passes that changed something, and with Shift through all.</source>
        <translation>Haga clic en cualquier código para ver sus vínculos. ← → recorren los pases que cambiaron algo y, con Mayús, todos.</translation>
    </message>
    <message>
        <source>This browser is too old for this page.</source>
        <translation>Este navegador es demasiado antiguo para esta página.</translation>
    </message>
    <message>
        <source>This page needs JavaScript.</source>
        <translation>Esta página necesita JavaScript.</translation>
    </message>
    <message>
        <source>This function has %1 statements after %2, and a handout holds at most %3.</source>
        <translation>Esta función tiene %1 sentencias tras %2, y la página admite como máximo %3.</translation>
    </message>
    <message>
        <source>This pane has %1 rows, and a picture holds at most %2.</source>
        <translation>Este panel tiene %1 filas, y una imagen admite como máximo %2.</translation>
    </message>
    <message>
        <source>Only gimple and rtl have blocks and loops.</source>
        <translation>Solo gimple y rtl tienen bloques y bucles.</translation>
    </message>
    <message>
        <source>Only gimple and rtl have added, removed and changed lines.</source>
        <translation>Solo gimple y rtl tienen líneas añadidas, eliminadas y cambiadas.</translation>
    </message>
    <message>
        <source>Only source, gimple, rtl, assembly, stage and frontEnd have lit lines.</source>
        <translation>Solo source, gimple, rtl, assembly, stage y frontEnd tienen líneas resaltadas.</translation>
    </message>
    <message>
        <source>Only gimple, rtl, graph and log depend on the pass.</source>
        <translation>Solo gimple, rtl, graph y log dependen del pase.</translation>
    </message>
    <message>
        <source>A check cannot look at %1, only at these: %2.</source>
        <translation>Una comprobación no puede mirar %1, solo estos: %2.</translation>
    </message>
    <message>
        <source>This is not a check. One looks like this: %1</source>
        <translation>Esto no es una comprobación. Se escriben así: %1</translation>
    </message>
    <message>
        <source>This pattern matches every line, so it checks nothing.</source>
        <translation>Este patrón coincide con todas las líneas, así que no comprueba nada.</translation>
    </message>
    <message>
        <source>This does not hold: %1</source>
        <translation>Esto no se cumple: %1</translation>
    </message>
    <message>
        <source>GCC compiled no function of this program.</source>
        <translation>GCC no compiló ninguna función de este programa.</translation>
    </message>
    <message>
        <source>%1 names no function of the program, or several.</source>
        <translation>%1 no nombra ninguna función del programa, o nombra varias.</translation>
    </message>
    <message>
        <source>This step needs the compiler %1, which is not installed. On Debian and Ubuntu, install the package %2.</source>
        <translation>Este paso necesita el compilador %1, que no está instalado. En Debian y Ubuntu, instale el paquete %2.</translation>
    </message>
    <message>
        <source>This lesson describes code for %1, but your GCC makes code for %2. The RTL and the assembly will differ from the text.</source>
        <translation>Esta lección describe código para %1, pero su GCC genera código para %2. El RTL y el ensamblador diferirán del texto.</translation>
    </message>
    <message>
        <source>This lesson was written for GCC %1, and this is GCC %2. Names, numbers and some results can differ from the text.</source>
        <translation>Esta lección se escribió para GCC %1, y este es GCC %2. Los nombres, los números y algunos resultados pueden diferir del texto.</translation>
    </message>
    <message>
        <source>%1 is none of these: %2.</source>
        <translation>%1 no es ninguno de estos: %2.</translation>
    </message>
    <message>
        <source>There is no pane “%1”. There are these: %2.</source>
        <translation>No existe el panel «%1». Existen estos: %2.</translation>
    </message>
    <message>
        <source>The pane %1 is named twice.</source>
        <translation>El panel %1 aparece dos veces.</translation>
    </message>
    <message>
        <source>A selection looks like one of these: %1</source>
        <translation>Una selección se escribe de una de estas formas: %1</translation>
    </message>
    <message>
        <source>There is no setting %1. There are these: %2.</source>
        <translation>No existe el ajuste %1. Existen estos: %2.</translation>
    </message>
    <message>
        <source>There are no lines there to check.</source>
        <translation>Ahí no hay líneas que comprobar.</translation>
    </message>
    <message>
        <source>The program has nothing to select in line %1.</source>
        <translation>El programa no tiene nada que seleccionar en la línea %1.</translation>
    </message>
    <message>
        <source>To be selected, %1 must be in the program exactly once.</source>
        <translation>Para seleccionarlo, %1 debe aparecer exactamente una vez en el programa.</translation>
    </message>
    <message>
        <source>The selected line has no name %1 to mark.</source>
        <translation>La línea seleccionada no tiene ningún nombre %1 que marcar.</translation>
    </message>
    <message>
        <source>There is no line like %1 to select.</source>
        <translation>No hay ninguna línea como %1 que seleccionar.</translation>
    </message>
    <message>
        <source>Nothing is lit, because this page selects nothing.</source>
        <translation>No hay nada resaltado porque esta página no selecciona nada.</translation>
    </message>
    <message>
        <source>%1 could not be started: %2.</source>
        <translation>No se pudo iniciar %1: %2.</translation>
    </message>
    <message>
        <source>%1 ended with status %2.</source>
        <translation>%1 terminó con el estado %2.</translation>
    </message>
    <message>
        <source>%1 crashed or was killed.</source>
        <translation>%1 falló o fue terminado.</translation>
    </message>
    <message>
        <source>%1 was stopped after %2 s without finishing.</source>
        <translation>%1 se detuvo tras %2 s sin haber terminado.</translation>
    </message>
    <message>
        <source>%1 was stopped after printing more than %2 MB.</source>
        <translation>%1 se detuvo tras imprimir más de %2 MB.</translation>
    </message>
    <message>
        <source>%1 was cancelled.</source>
        <translation>Se canceló %1.</translation>
    </message>
    <message>
        <source>The flags have a %1 that is never closed.</source>
        <translation>Las opciones tienen un %1 que nunca se cierra.</translation>
    </message>
    <message>
        <source>With %1, GCC compiles nothing. Remove that flag.</source>
        <translation>Con %1, GCC no compila nada. Quite esa opción.</translation>
    </message>
    <message>
        <source>The flag %1 needs a value after it.</source>
        <translation>La opción %1 necesita un valor a continuación.</translation>
    </message>
    <message>
        <source>With %1, GCC optimizes when linking and makes no code for one file. Add -fno-lto to see the code without it.</source>
        <translation>Con %1, GCC optimiza al enlazar y no genera código para un solo archivo. Añada -fno-lto para ver el código sin ello.</translation>
    </message>
    <message>
        <source>The ending of %1 does not say what language it is in. Add -x c or -x c++ to the flags.</source>
        <translation>La extensión de %1 no indica su lenguaje. Añada -x c o -x c++ a las opciones.</translation>
    </message>
    <message>
        <source>The text could not be written to %1. Is the disk full?</source>
        <translation>No se pudo escribir el texto en %1. ¿Está lleno el disco?</translation>
    </message>
    <message>
        <source>GCC is dumping every function, which is slow, because a build folder has no plugin headers.</source>
        <translation>GCC está volcando todas las funciones, lo cual es lento, porque una carpeta de compilación no tiene cabeceras de plugins.</translation>
    </message>
    <message>
        <source>GCC is dumping every function, which is slow. Install the package %1 to speed this up.</source>
        <translation>GCC está volcando todas las funciones, lo cual es lento. Instale el paquete %1 para acelerarlo.</translation>
    </message>
    <message>
        <source>GCC is dumping every function, which is slow, because Gimlet&apos;s plugin could not be built: %1</source>
        <translation>GCC está volcando todas las funciones, lo cual es lento, porque no se pudo compilar el plugin de Gimlet: %1</translation>
    </message>
    <message>
        <source>The entry for %1 in %2 has no command that can be read.</source>
        <translation>La entrada de %1 en %2 no tiene un comando legible.</translation>
    </message>
    <message>
        <source>%1 compiles %2 in the folder %3, which does not exist.</source>
        <translation>%1 compila %2 en la carpeta %3, que no existe.</translation>
    </message>
    <message>
        <source>%1 could not be read.</source>
        <translation>No se pudo leer %1.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB.</source>
        <translation>%1 supera los %2 MB.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON, at line %2: %3.</source>
        <translation>%1 no es JSON válido, en la línea %2: %3.</translation>
    </message>
    <message>
        <source>%1 is not a list of compile commands.</source>
        <translation>%1 no es una lista de comandos de compilación.</translation>
    </message>
    <message>
        <source>%1 has no entry for %2.</source>
        <translation>%1 no tiene ninguna entrada para %2.</translation>
    </message>
    <message>
        <source>The driver did not say what it runs. %1</source>
        <translation>El controlador no indicó qué ejecuta. %1</translation>
    </message>
    <message>
        <source>%1 It is part of binutils.</source>
        <translation>%1 Forma parte de binutils.</translation>
    </message>
    <message>
        <source>%1 is not a GCC build folder: it has no xgcc and no gcc/xgcc.</source>
        <translation>%1 no es una carpeta de compilación de GCC: no tiene xgcc ni gcc/xgcc.</translation>
    </message>
    <message>
        <source>The compiler %1 was not found. Install GCC (on Debian, the packages gcc and g++), or name another compiler.</source>
        <translation>No se encontró el compilador %1. Instale GCC (en Debian, los paquetes gcc y g++) o indique otro compilador.</translation>
    </message>
    <message>
        <source>%1 is Clang. Gimlet reads GCC&apos;s dumps, so it needs GCC.</source>
        <translation>%1 es Clang. Gimlet lee los volcados de GCC, así que necesita GCC.</translation>
    </message>
    <message>
        <source>%1 is not GCC.</source>
        <translation>%1 no es GCC.</translation>
    </message>
    <message>
        <source>%1 is GCC %2. Gimlet needs GCC 11 or later.</source>
        <translation>%1 es GCC %2. Gimlet necesita GCC 11 o posterior.</translation>
    </message>
    <message>
        <source>%1, bundled</source>
        <translation>%1, incluido</translation>
    </message>
    <message>
        <source>%1, build folder</source>
        <translation>%1, carpeta de compilación</translation>
    </message>
    <message>
        <source>%1 cannot compile this language. Only %2 can, and only for this machine.</source>
        <translation>%1 no puede compilar este lenguaje. Solo puede %2, y solo para esta máquina.</translation>
    </message>
    <message>
        <source>What it refers to differs.</source>
        <translation>Difiere aquello a lo que se refiere.</translation>
    </message>
    <message>
        <source>against the other build</source>
        <translation>frente a la otra compilación</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>frente a %1</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>movida</translation>
    </message>
    <message>
        <source>moved to bb %1</source>
        <translation>movida a bb %1</translation>
    </message>
    <message>
        <source>moved from bb %1</source>
        <translation>movida desde bb %1</translation>
    </message>
    <message>
        <source>copied as %1</source>
        <translation>copiada como %1</translation>
    </message>
    <message>
        <source>a copy of %1</source>
        <translation>una copia de %1</translation>
    </message>
    <message>
        <source>merged into %1</source>
        <translation>fusionada en %1</translation>
    </message>
    <message>
        <source>merged from %1</source>
        <translation>fusión de %1</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>ahora %1</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>era %1</translation>
    </message>
    <message>
        <source>the build without %1</source>
        <translation>la compilación sin %1</translation>
    </message>
    <message>
        <source>the earlier source (%1)</source>
        <translation>el código anterior (%1)</translation>
    </message>
    <message>
        <source>The two are the same at every pass.</source>
        <translation>Ambas son iguales en todos los pases.</translation>
    </message>
    <message>
        <source>The two are the same at every pass, but their assembly differs.</source>
        <translation>Ambas son iguales en todos los pases, pero su ensamblador difiere.</translation>
    </message>
    <message>
        <source>They part at %1, but end in the same assembly.</source>
        <translation>Divergen en %1, pero acaban en el mismo ensamblador.</translation>
    </message>
    <message>
        <source>They part at %1.</source>
        <translation>Divergen en %1.</translation>
    </message>
    <message>
        <source>The other build failed. %1</source>
        <translation>La otra compilación falló. %1</translation>
    </message>
    <message>
        <source>The other build, %1, has no function %2.</source>
        <translation>La otra compilación, %1, no tiene la función %2.</translation>
    </message>
    <message>
        <source>GCC wrote %1 without running its passes.</source>
        <translation>GCC escribió %1 sin ejecutar sus pases.</translation>
    </message>
    <message>
        <source>The compile was cancelled.</source>
        <translation>Se canceló la compilación.</translation>
    </message>
    <message>
        <source>GCC crashed: %1</source>
        <translation>GCC falló: %1</translation>
    </message>
    <message>
        <source>GCC reported an error: %1</source>
        <translation>GCC informó de un error: %1</translation>
    </message>
    <message>
        <source>to the source (%1 is not here, or is newer than its dumps)</source>
        <translation>al código fuente (%1 no está aquí, o es más reciente que sus volcados)</translation>
    </message>
    <message>
        <source>from GIMPLE to the source (no -lineno)</source>
        <translation>de GIMPLE al código fuente (falta -lineno)</translation>
    </message>
    <message>
        <source>from GIMPLE to RTL (no -fdump-rtl-all-details)</source>
        <translation>de GIMPLE a RTL (falta -fdump-rtl-all-details)</translation>
    </message>
    <message>
        <source>to the assembly (there is no .s file)</source>
        <translation>al ensamblador (no hay archivo .s)</translation>
    </message>
    <message>
        <source>from RTL to the assembly (that takes -dp and -fdump-rtl-final)</source>
        <translation>de RTL al ensamblador (requiere -dp y -fdump-rtl-final)</translation>
    </message>
    <message>
        <source>from inlined code to its calls</source>
        <translation>del código expandido en línea a sus llamadas</translation>
    </message>
    <message>
        <source>These dumps were made elsewhere, and lack the links %1.</source>
        <translation>Estos volcados se hicieron en otro lugar y carecen de los vínculos %1.</translation>
    </message>
    <message>
        <source>%1 is not a source file, and has none of GCC&apos;s dumps in it.</source>
        <translation>%1 no es un archivo fuente y no contiene volcados de GCC.</translation>
    </message>
    <message>
        <source>%1 has the dumps of several files: %2. Open any one dump of the file that you mean.</source>
        <translation>%1 contiene los volcados de varios archivos: %2. Abra cualquier volcado del archivo que desee.</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Syntax Tree</source>
        <translation>Árbol sintáctico</translation>
    </message>
    <message>
        <source>Handed to GCC</source>
        <translation>Entregado a GCC</translation>
    </message>
    <message>
        <source>tree-sitter&apos;s tree of the text as written, not GCC&apos;s</source>
        <translation>el árbol de tree-sitter del texto tal como está escrito, no el de GCC</translation>
    </message>
    <message>
        <source>from the lexer of %1</source>
        <translation>del analizador léxico de %1</translation>
    </message>
    <message>
        <source>from the parser of %1</source>
        <translation>del analizador sintáctico de %1</translation>
    </message>
    <message>
        <source>what %1 built with libgccjit</source>
        <translation>lo que %1 construyó con libgccjit</translation>
    </message>
    <message>
        <source>From headers (%1)</source>
        <translation>De cabeceras (%1)</translation>
    </message>
    <message>
        <source>deleting</source>
        <translation>con liberación</translation>
    </message>
    <message>
        <source>merged</source>
        <translation>fusionada</translation>
    </message>
    <message>
        <source>inlined</source>
        <translation>expandida en línea</translation>
    </message>
    <message>
        <source>no code</source>
        <translation>sin código</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>sustitución</translation>
    </message>
    <message>
        <source>throws</source>
        <translation>lanza</translation>
    </message>
    <message>
        <source>tail call</source>
        <translation>llamada de cola</translation>
    </message>
    <message>
        <source>fake</source>
        <translation>ficticia</translation>
    </message>
    <message>
        <source>abnormal</source>
        <translation>anómala</translation>
    </message>
    <message>
        <source>true</source>
        <translation>verdadero</translation>
    </message>
    <message>
        <source>false</source>
        <translation>falso</translation>
    </message>
    <message>
        <source>falls</source>
        <translation>sigue</translation>
    </message>
    <message>
        <source>jumps</source>
        <translation>salta</translation>
    </message>
    <message>
        <source>the other&apos;s</source>
        <translation>de la otra</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>eliminada</translation>
    </message>
    <message>
        <source>%1: loop depth %2, dominated by %3</source>
        <translation>%1: profundidad de bucle %2, dominado por %3</translation>
    </message>
    <message>
        <source>printed</source>
        <translation>impresa</translation>
    </message>
    <message>
        <source>source</source>
        <translation>fuente</translation>
    </message>
    <message>
        <source>written at</source>
        <translation>escrito en</translation>
    </message>
    <message>
        <source>called at</source>
        <translation>llamado en</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, en %2</translation>
    </message>
    <message>
        <source>A guess: at some pass, only the source position agreed.</source>
        <translation>Una conjetura: en algún pase solo coincidía la posición en el código fuente.</translation>
    </message>
    <message>
        <source>the other&apos;s %1</source>
        <translation>%1 de la otra</translation>
    </message>
    <message>
        <source>loop header</source>
        <translation>cabecera del bucle</translation>
    </message>
    <message>
        <source>only here</source>
        <translation>solo aquí</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nuevo</translation>
    </message>
    <message>
        <source>The exploration&apos;s headers could not be unpacked in %1. Their names may clash, or the disk may be full.</source>
        <translation>No se pudieron extraer las cabeceras de la exploración en %1. Puede que sus nombres coincidan o que el disco esté lleno.</translation>
    </message>
    <message>
        <source>The compiler %1, which this exploration names, is not installed here.</source>
        <translation>El compilador %1, que indica esta exploración, no está instalado aquí.</translation>
    </message>
    <message>
        <source>This exploration was saved with GCC %1 for %2, and is shown with GCC %3 for %4. The passes and the code may differ.</source>
        <translation>Esta exploración se guardó con GCC %1 para %2 y se muestra con GCC %3 para %4. Los pases y el código pueden diferir.</translation>
    </message>
    <message>
        <source>%1 has the same version and target, and stands in for it.</source>
        <translation>%1 tiene la misma versión y el mismo destino, y lo sustituye.</translation>
    </message>
    <message>
        <source>optimized</source>
        <translation>optimizado</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>no logrado</translation>
    </message>
    <message>
        <source>note</source>
        <translation>nota</translation>
    </message>
    <message>
        <source>No instruction comes from line %1, so its breakpoint cannot stop the program.</source>
        <translation>Ninguna instrucción procede de la línea %1, así que su punto de interrupción no puede detener el programa.</translation>
    </message>
    <message>
        <source>Its field &quot;%1&quot; is missing or wrong.</source>
        <translation>Su campo &quot;%1&quot; falta o es incorrecto.</translation>
    </message>
    <message>
        <source>The name %1 leads out of the exploration.</source>
        <translation>El nombre %1 lleva fuera de la exploración.</translation>
    </message>
    <message>
        <source>It has more than %1 headers.</source>
        <translation>Tiene más de %1 cabeceras.</translation>
    </message>
    <message>
        <source>The header %1 is not text.</source>
        <translation>La cabecera %1 no es texto.</translation>
    </message>
    <message>
        <source>It has more than %1 flags.</source>
        <translation>Tiene más de %1 opciones.</translation>
    </message>
    <message>
        <source>This exploration cannot be saved. %1</source>
        <translation>Esta exploración no se puede guardar. %1</translation>
    </message>
    <message>
        <source>This exploration would be larger than the %1 MB that Gimlet opens.</source>
        <translation>Esta exploración superaría los %1 MB que abre Gimlet.</translation>
    </message>
    <message>
        <source>%1 is damaged or cut short, at line %2: %3.</source>
        <translation>%1 está dañado o truncado, en la línea %2: %3.</translation>
    </message>
    <message>
        <source>%1 is not a saved exploration.</source>
        <translation>%1 no es una exploración guardada.</translation>
    </message>
    <message>
        <source>%1 is in version %2 of the format, and this Gimlet reads up to version %3. Open it with a newer Gimlet.</source>
        <translation>%1 usa la versión %2 del formato, y este Gimlet lee hasta la versión %3. Ábralo con un Gimlet más reciente.</translation>
    </message>
    <message>
        <source>%1 cannot be opened. %2</source>
        <translation>No se puede abrir %1. %2</translation>
    </message>
    <message>
        <source>function from a header</source>
        <translation>función de una cabecera</translation>
    </message>
    <message>
        <source>function</source>
        <translation>función</translation>
    </message>
    <message>
        <source>%1 is not a source file.</source>
        <translation>%1 no es un archivo fuente.</translation>
    </message>
    <message>
        <source>%1 is larger than the %2 MB that Gimlet opens.</source>
        <translation>%1 supera los %2 MB que abre Gimlet.</translation>
    </message>
    <message>
        <source>%1 could not be read: %2.</source>
        <translation>No se pudo leer %1: %2.</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>No se pudo guardar %1: %2.</translation>
    </message>
    <message>
        <source>%1 is what the export is made from. Choose another name.</source>
        <translation>La exportación se hace a partir de %1. Elija otro nombre.</translation>
    </message>
    <message>
        <source>The driver runs this, to make %1 from %2</source>
        <translation>El controlador ejecuta esto para generar %1 a partir de %2</translation>
    </message>
    <message>
        <source>To see the passes, Gimlet adds these flags and, where it can, its plugin. They change no instruction</source>
        <translation>Para ver los pases, Gimlet añade estas opciones y, si puede, su plugin. No cambian ninguna instrucción</translation>
    </message>
    <message numerus="yes">
        <source>%1 %2 · %n line(s)</source>
        <translation>
            <numerusform>%1 %2 · %n línea</numerusform>
            <numerusform>%1 %2 · %n líneas</numerusform>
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
        <translation>después %1</translation>
    </message>
    <message>
        <source>No program was made</source>
        <translation>No se generó ningún programa</translation>
    </message>
    <message>
        <source>%1 has no function main, which the start files call.</source>
        <translation>%1 no tiene la función main, a la que llaman los archivos de arranque.</translation>
    </message>
    <message>
        <source>That is as it should be for a part of a program. Add a main to see it linked.</source>
        <translation>Es lo normal en una parte de un programa. Añada un main para verlo enlazado.</translation>
    </message>
    <message>
        <source>nothing supplies it: another file or a library is needed</source>
        <translation>nada lo proporciona: hace falta otro archivo o una biblioteca</translation>
    </message>
    <message>
        <source>the linker itself, or nothing needs it</source>
        <translation>el propio enlazador, o nada lo necesita</translation>
    </message>
    <message>
        <source>Who supplies each undefined symbol</source>
        <translation>Quién proporciona cada símbolo no definido</translation>
    </message>
    <message>
        <source>Addresses that were filled in, in %1</source>
        <translation>Direcciones que se rellenaron en %1</translation>
    </message>
    <message>
        <source>Start files and libraries, in the order in which they are read</source>
        <translation>Archivos de arranque y bibliotecas, en el orden en que se leen</translation>
    </message>
    <message>
        <source>Addresses within their sections, and bytes</source>
        <translation>Direcciones dentro de sus secciones, y bytes</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Secciones</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Símbolos</translation>
    </message>
    <message>
        <source>Relocations that are still open</source>
        <translation>Reubicaciones aún pendientes</translation>
    </message>
    <message>
        <source>Preprocess</source>
        <translation>Preprocesar</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>Compilar</translation>
    </message>
    <message>
        <source>Assemble</source>
        <translation>Ensamblar</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Enlazar</translation>
    </message>
    <message>
        <source>The driver runs no program of its own for this stage of this file.</source>
        <translation>El controlador no ejecuta ningún programa aparte para esta etapa de este archivo.</translation>
    </message>
    <message>
        <source>The stage failed</source>
        <translation>La etapa falló</translation>
    </message>
    <message>
        <source>spilled to memory</source>
        <translation>derramada a memoria</translation>
    </message>
    <message>
        <source>reloaded from memory</source>
        <translation>recargada de memoria</translation>
    </message>
    <message>
        <source>given registers</source>
        <translation>recibe registros</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>copiada</translation>
    </message>
    <message>
        <source>created</source>
        <translation>creada</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>cambiada</translation>
    </message>
    <message>
        <source>merged into insn %1</source>
        <translation>fusionada en la insn %1</translation>
    </message>
    <message>
        <source>put into SSA form</source>
        <translation>pasada a forma SSA</translation>
    </message>
    <message>
        <source>expanded</source>
        <translation>expandida</translation>
    </message>
    <message>
        <source>inlined here</source>
        <translation>expandida en línea aquí</translation>
    </message>
    <message>
        <source>hoisted out of a loop</source>
        <translation>adelantada fuera de un bucle</translation>
    </message>
    <message>
        <source>moved out of a loop</source>
        <translation>sacada de un bucle</translation>
    </message>
    <message>
        <source>made a tail call</source>
        <translation>convertida en llamada de cola</translation>
    </message>
    <message>
        <source>Exact link: GCC expanded the statement into this insn.</source>
        <translation>Vínculo exacto: GCC expandió la sentencia en esta insn.</translation>
    </message>
    <message>
        <source>Linked through a pass&apos;s log: split, merged, copied or reloaded.</source>
        <translation>Vinculada por la bitácora de un pase: dividida, fusionada, copiada o recargada.</translation>
    </message>
    <message>
        <source>Made by GCC: %1.</source>
        <translation>Creada por GCC: %1.</translation>
    </message>
    <message>
        <source>A guess: only the source position agrees.</source>
        <translation>Una conjetura: solo coincide la posición en el código fuente.</translation>
    </message>
    <message>
        <source>No statement is known for this.</source>
        <translation>No se conoce ninguna sentencia para esto.</translation>
    </message>
    <message>
        <source>error</source>
        <translation>error</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>advertencia</translation>
    </message>
    <message>
        <source>GIMPLE, early</source>
        <translation>GIMPLE, inicial</translation>
    </message>
    <message>
        <source>takes over the parameters</source>
        <translation>recibe los parámetros</translation>
    </message>
    <message>
        <source>hands back the result</source>
        <translation>devuelve el resultado</translation>
    </message>
    <message>
        <source>prologue or epilogue</source>
        <translation>prólogo o epílogo</translation>
    </message>
    <message>
        <source>a copy for a PHI</source>
        <translation>una copia para un PHI</translation>
    </message>
    <message>
        <source>a copy between registers</source>
        <translation>una copia entre registros</translation>
    </message>
    <message>
        <source>saves or restores a register</source>
        <translation>guarda o restaura un registro</translation>
    </message>
    <message>
        <source>a jump between blocks</source>
        <translation>un salto entre bloques</translation>
    </message>
    <message>
        <source>a no-op that marks a place</source>
        <translation>una operación nula que marca un lugar</translation>
    </message>
    <message numerus="yes">
        <source>%n added</source>
        <translation>
            <numerusform>%n añadida</numerusform>
            <numerusform>%n añadidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed</source>
        <translation>
            <numerusform>%n cambiada</numerusform>
            <numerusform>%n cambiadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n removed</source>
        <translation>
            <numerusform>%n eliminada</numerusform>
            <numerusform>%n eliminadas</numerusform>
        </translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Sin cambios</translation>
    </message>
    <message>
        <source>Only blocks or edges changed</source>
        <translation>Solo cambiaron bloques o aristas</translation>
    </message>
    <message>
        <source>First form</source>
        <translation>Primera forma</translation>
    </message>
    <message>
        <source>The dumps came without their assembly.</source>
        <translation>Los volcados llegaron sin su ensamblador.</translation>
    </message>
    <message>
        <source>GCC wrote %1 directly, without running its passes.</source>
        <translation>GCC escribió %1 directamente, sin ejecutar sus pases.</translation>
    </message>
    <message>
        <source>GCC crashed before it wrote the assembly.</source>
        <translation>GCC falló antes de escribir el ensamblador.</translation>
    </message>
    <message>
        <source>%1 was merged with %2, which is identical.</source>
        <translation>%1 se fusionó con %2, que es idéntica.</translation>
    </message>
    <message>
        <source>%1 has no code of its own: GCC replaced it by a clone or a part.</source>
        <translation>%1 no tiene código propio: GCC la sustituyó por un clon o una parte.</translation>
    </message>
    <message>
        <source>%1 has no code of its own: it was inlined into its callers.</source>
        <translation>%1 no tiene código propio: se expandió en línea en quienes la llaman.</translation>
    </message>
    <message>
        <source>%1 has no code in this file: nothing here needed it in the end.</source>
        <translation>%1 no tiene código en este archivo: al final nada la necesitó aquí.</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>y %n más</numerusform>
            <numerusform>y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>Controlled by %1.</source>
        <translation>Se controla con %1.</translation>
    </message>
    <message>
        <source>Insns: %1</source>
        <translation>Insns: %1</translation>
    </message>
    <message>
        <source>Statements: %1</source>
        <translation>Sentencias: %1</translation>
    </message>
    <message>
        <source>%1 · Blocks: %2</source>
        <translation>%1 · Bloques: %2</translation>
    </message>
    <message>
        <source>No pass %1 visited this function.</source>
        <translation>Ningún pase %1 visitó esta función.</translation>
    </message>
    <message>
        <source>Several passes are called %1.</source>
        <translation>Varios pases se llaman %1.</translation>
    </message>
    <message>
        <source>%1 Choose one of: %2.</source>
        <translation>%1 Elija uno de estos: %2.</translation>
    </message>
    <message>
        <source>That takes the source and a compiler, but these are dumps that were made elsewhere.</source>
        <translation>Eso requiere el código fuente y un compilador, pero estos son volcados hechos en otro lugar.</translation>
    </message>
    <message>
        <source>These dumps name no function.</source>
        <translation>Estos volcados no nombran ninguna función.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 está vacío.</translation>
    </message>
    <message>
        <source>%1 has no function that GCC compiles. Unused static and inline functions get no code.</source>
        <translation>%1 no tiene ninguna función que GCC compile. Las funciones static e inline sin usar no generan código.</translation>
    </message>
    <message>
        <source>inlined with %1 at %2</source>
        <translation>expandida en línea con %1 en %2</translation>
    </message>
    <message>
        <source>GCC gave this statement no source position.</source>
        <translation>GCC no dio a esta sentencia ninguna posición en el código fuente.</translation>
    </message>
    <message>
        <source>It has no function main.</source>
        <translation>No tiene función main.</translation>
    </message>
    <message>
        <source>Nothing defines %1. The runtime of mrmr16 has putchar, puts, exit, abort, memcpy, memmove, memset, memcmp and strlen.</source>
        <translation>Nada define %1. La biblioteca de ejecución de mrmr16 tiene putchar, puts, exit, abort, memcpy, memmove, memset, memcmp y strlen.</translation>
    </message>
    <message>
        <source>The simulator does not understand the line “%1”.</source>
        <translation>El simulador no entiende la línea «%1».</translation>
    </message>
    <message>
        <source>The runtime of mrmr16 calls no constructors or destructors.</source>
        <translation>La biblioteca de ejecución de mrmr16 no llama a constructores ni destructores.</translation>
    </message>
    <message>
        <source>Its code and data do not fit in the 64 KB of mrmr16.</source>
        <translation>Su código y sus datos no caben en los 64 KB de mrmr16.</translation>
    </message>
    <message>
        <source>It divided by zero.</source>
        <translation>Dividió entre cero.</translation>
    </message>
    <message>
        <source>It went to the address %1, where no instruction is.</source>
        <translation>Saltó a la dirección %1, donde no hay ninguna instrucción.</translation>
    </message>
    <message>
        <source>It used the address %1, where no memory is.</source>
        <translation>Usó la dirección %1, donde no hay memoria.</translation>
    </message>
    <message>
        <source>It used its code at the address %1 as data.</source>
        <translation>Usó como datos su código en la dirección %1.</translation>
    </message>
    <message>
        <source>It used a word at the odd address %1.</source>
        <translation>Usó una palabra en la dirección impar %1.</translation>
    </message>
    <message>
        <source>Its stack has used up the memory.</source>
        <translation>Su pila ha agotado la memoria.</translation>
    </message>
    <message>
        <source>It called abort.</source>
        <translation>Llamó a abort.</translation>
    </message>
    <message>
        <source>It wrote to a constant, at the address %1.</source>
        <translation>Escribió en una constante, en la dirección %1.</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1, o %2</translation>
    </message>
    <message>
        <source>signed %1, unsigned %2</source>
        <translation>con signo %1, sin signo %2</translation>
    </message>
    <message>
        <source>The program crashed in %1. %2</source>
        <translation>El programa falló en %1. %2</translation>
    </message>
    <message>
        <source>The program was stopped after %L1 instructions. It may be in an endless loop.</source>
        <translation>El programa se detuvo tras %L1 instrucciones. Puede estar en un bucle infinito.</translation>
    </message>
    <message>
        <source>%1 has no runtime.s beside it.</source>
        <translation>%1 no tiene un runtime.s a su lado.</translation>
    </message>
    <message>
        <source>A program for mrmr16 takes no arguments.</source>
        <translation>Un programa para mrmr16 no admite argumentos.</translation>
    </message>
    <message>
        <source>The machine description of this build folder could not be indexed: %1</source>
        <translation>No se pudo indexar la descripción de máquina de esta carpeta de compilación: %1</translation>
    </message>
    <message>
        <source>The sources of this build folder were not found, so neither was its machine description.</source>
        <translation>No se encontraron las fuentes de esta carpeta de compilación, ni por tanto su descripción de máquina.</translation>
    </message>
    <message>
        <source>%1 has changed since this compiler was built. Build it again to see its patterns.</source>
        <translation>%1 ha cambiado desde que se construyó este compilador. Constrúyalo de nuevo para ver sus patrones.</translation>
    </message>
    <message>
        <source>No machine descriptions are installed. They come with Gimlet&apos;s packages, and in a checkout the command packaging/quickstart patterns makes them.</source>
        <translation>No hay descripciones de máquina instaladas. Vienen con los paquetes de Gimlet, y en una copia de trabajo las genera el comando packaging/quickstart patterns.</translation>
    </message>
    <message>
        <source>Gimlet has no machine description of GCC %1 for %2. It reads one from a GCC build folder, if you add that as a compiler.</source>
        <translation>Gimlet no tiene la descripción de máquina de GCC %1 para %2. La lee de una carpeta de compilación de GCC si la añade como compilador.</translation>
    </message>
    <message>
        <source>the compiler before it was built again</source>
        <translation>el compilador antes de reconstruirlo</translation>
    </message>
    <message>
        <source>Printed as</source>
        <translation>Impresa como</translation>
    </message>
    <message>
        <source>The pass %1 made it with the %2 at %3</source>
        <translation>El pase %1 la creó con el %2 de %3</translation>
    </message>
    <message>
        <source>The pass %1 will replace it with the %2 at %3</source>
        <translation>El pase %1 la sustituirá mediante el %2 de %3</translation>
    </message>
    <message>
        <source>Operands, their predicates and constraints. GCC chose alternative %1</source>
        <translation>Operandos, sus predicados y restricciones. GCC eligió la alternativa %1</translation>
    </message>
    <message>
        <source>Operands, their predicates and constraints</source>
        <translation>Operandos, sus predicados y restricciones</translation>
    </message>
    <message>
        <source>Output template: C++ that returns the text</source>
        <translation>Plantilla de salida: C++ que devuelve el texto</translation>
    </message>
    <message>
        <source>Output template</source>
        <translation>Plantilla de salida</translation>
    </message>
    <message>
        <source>%1, with its iterators resolved</source>
        <translation>%1, con sus iteradores resueltos</translation>
    </message>
    <message>
        <source>As it is written at %1</source>
        <translation>Tal como está escrito en %1</translation>
    </message>
    <message>
        <source>At this pass the insn has no pattern. GCC finds them in vregs and after each change; a use, a clobber or an asm needs none.</source>
        <translation>En este pase la insn no tiene patrón. GCC los busca en vregs y tras cada cambio; un use, un clobber o un asm no necesita ninguno.</translation>
    </message>
    <message>
        <source>The machine description that Gimlet has does not agree with this compiler, so it is not shown.</source>
        <translation>La descripción de máquina que tiene Gimlet no concuerda con este compilador, así que no se muestra.</translation>
    </message>
    <message>
        <source>The compiler for mrmr16 is not installed. It comes with Gimlet&apos;s packages, and in a checkout the command packaging/quickstart mrmr16 builds it.</source>
        <translation>El compilador para mrmr16 no está instalado. Viene con los paquetes de Gimlet, y en una copia de trabajo lo construye el comando packaging/quickstart mrmr16.</translation>
    </message>
    <message>
        <source>mrmr16 has no assembler, since its encodings are unknown. The simulator runs the text.</source>
        <translation>mrmr16 no tiene ensamblador, pues se desconocen sus codificaciones. El simulador ejecuta el texto.</translation>
    </message>
    <message>
        <source>mrmr16 has no linker. The simulator adds the runtime and gives each label its address.</source>
        <translation>mrmr16 no tiene enlazador. El simulador añade la biblioteca de ejecución y da a cada etiqueta su dirección.</translation>
    </message>
    <message>
        <source>The settings were damaged. Gimlet has kept what it could read, and the old file as %1.</source>
        <translation>La configuración estaba dañada. Gimlet ha conservado lo que pudo leer, y el archivo antiguo como %1.</translation>
    </message>
    <message>
        <source>%1 was stopped because it had done nothing for %2 s.</source>
        <translation>Se detuvo %1 porque no había hecho nada durante %2 s.</translation>
    </message>
    <message>
        <source>%1 was stopped because it took more than %2 MB of memory.</source>
        <translation>Se detuvo %1 porque usó más de %2 MB de memoria.</translation>
    </message>
    <message>
        <source>%1 was stopped after writing more than %2 MB.</source>
        <translation>Se detuvo %1 tras escribir más de %2 MB.</translation>
    </message>
    <message>
        <source>Left out, since Gimlet makes its own dumps and writes nothing beside your files: %1.</source>
        <translation>Se omite, porque Gimlet genera sus propios volcados y no escribe nada junto a sus archivos: %1.</translation>
    </message>
    <message>
        <source>A macro or a template may be expanding without end.</source>
        <translation>Puede que una macro o una plantilla se expanda sin fin.</translation>
    </message>
    <message>
        <source>GCC ran out of memory.</source>
        <translation>GCC se quedó sin memoria.</translation>
    </message>
    <message>
        <source>It was %1.</source>
        <translation>Era %1.</translation>
    </message>
    <message>
        <source>The program is not paused.</source>
        <translation>El programa no está en pausa.</translation>
    </message>
    <message>
        <source>%1 may hold unsaved edits, but this Gimlet cannot read it.</source>
        <translation>%1 puede contener cambios sin guardar, pero este Gimlet no puede leerlo.</translation>
    </message>
</context>
<context>
    <name>Translations</name>
    <message>
        <source>English</source>
        <extracomment>Give the name of your own language, and say that it is model-translated.</extracomment>
        <translation>Español (traducido por un modelo de IA)</translation>
    </message>
    <message>
        <source>Gimlet will use this language from its next start.</source>
        <translation>Gimlet usará este idioma a partir del próximo inicio.</translation>
    </message>
</context>
<context>
    <name>gimlet::AssemblyPane</name>
    <message>
        <source>Assembly</source>
        <translation>Ensamblador</translation>
    </message>
    <message>
        <source>AT&amp;T syntax</source>
        <translation>Sintaxis de AT&amp;T</translation>
    </message>
    <message>
        <source>Intel syntax (-masm=intel)</source>
        <translation>Sintaxis de Intel (-masm=intel)</translation>
    </message>
    <message>
        <source>&amp;Whole File</source>
        <translation>&amp;Todo el archivo</translation>
    </message>
    <message>
        <source>D&amp;irectives</source>
        <translation>&amp;Directivas</translation>
    </message>
    <message>
        <source>Demangled &amp;Names</source>
        <translation>&amp;Nombres legibles</translation>
    </message>
    <message>
        <source>Intel &amp;Syntax</source>
        <translation>&amp;Sintaxis de Intel</translation>
    </message>
</context>
<context>
    <name>gimlet::AssemblyPresenter</name>
    <message>
        <source>whole file</source>
        <translation>todo el archivo</translation>
    </message>
    <message>
        <source>The rest of the file follows with the plain compile.</source>
        <translation>El resto del archivo llegará con la compilación normal.</translation>
    </message>
</context>
<context>
    <name>gimlet::BisectDialog</name>
    <message>
        <source>Which Pass Changes the Program?</source>
        <translation>¿Qué pase cambia el programa?</translation>
    </message>
    <message>
        <source>Gimlet builds and runs the program about twenty times, with more or fewer passes on, and compares its output and its exit status.</source>
        <translation>Gimlet compila y ejecuta el programa unas veinte veces, con más o menos pases activos, y compara su salida y su estado de salida.</translation>
    </message>
    <message>
        <source>optional, such as: ./check.sh {}</source>
        <translation>opcional, por ejemplo: ./check.sh {}</translation>
    </message>
    <message>
        <source>Run in place of the program. The program&apos;s path stands for {}, or else comes last.</source>
        <translation>Se ejecuta en lugar del programa. La ruta de este sustituye a {} o, si no, va al final.</translation>
    </message>
    <message>
        <source>&amp;Test command</source>
        <translation>&amp;Comando de prueba</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Run the Program</source>
        <translation>Ejecutar el programa</translation>
    </message>
    <message>
        <source>Go to the Pass</source>
        <translation>Ir al pase</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
</context>
<context>
    <name>gimlet::Bisector</name>
    <message>
        <source>does not end</source>
        <translation>no termina</translation>
    </message>
    <message>
        <source>dies of signal %1 (%2)</source>
        <translation>muere por la señal %1 (%2)</translation>
    </message>
    <message>
        <source>ends with status %1</source>
        <translation>termina con el estado %1</translation>
    </message>
    <message>
        <source>prints “%1” and %2</source>
        <translation>imprime «%1» y %2</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>y %n más</numerusform>
            <numerusform>y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>The result changes with one of %1. The builds between them failed.</source>
        <translation>El resultado cambia con uno de %1. Las compilaciones intermedias fallaron.</translation>
    </message>
    <message>
        <source>The result first changes with %1, in %2.</source>
        <translation>El resultado cambia por primera vez con %1, en %2.</translation>
    </message>
    <message>
        <source>The result first changes with %1.</source>
        <translation>El resultado cambia por primera vez con %1.</translation>
    </message>
    <message>
        <source>%1 It may be in any of: %2.</source>
        <translation>%1 Puede estar en cualquiera de estas: %2.</translation>
    </message>
    <message>
        <source>The result is not repeatable: one build behaved differently from run to run, so no pass can be blamed.</source>
        <translation>El resultado no es repetible: una compilación se comportó de forma distinta en cada ejecución, así que no se puede culpar a ningún pase.</translation>
    </message>
    <message>
        <source>Its standard output and its exit status do not differ: with all optional passes and with none, it %1.</source>
        <translation>Su salida estándar y su estado de salida no difieren: con todos los pases opcionales y sin ninguno, %1.</translation>
    </message>
    <message>
        <source>Before, it %1.</source>
        <translation>Antes, %1.</translation>
    </message>
    <message>
        <source>After, it %1.</source>
        <translation>Después, %1.</translation>
    </message>
    <message>
        <source>More often than GCC is wrong, the pass has exposed undefined behaviour in the program.</source>
        <translation>Más a menudo que un error de GCC, el pase ha revelado un comportamiento indefinido del programa.</translation>
    </message>
    <message numerus="yes">
        <source>It only builds with the first %n optional pass(es) on, so those were not tried.</source>
        <translation>
            <numerusform>Solo compila con el primer pase opcional activo, así que no se probó.</numerusform>
            <numerusform>Solo compila con los primeros %n pases opcionales activos, así que no se probaron.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 builds failed and were skipped.</source>
        <translation>%1 de %2 compilaciones fallaron y se omitieron.</translation>
    </message>
    <message>
        <source>Trying build %1…</source>
        <translation>Probando la compilación %1…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Iniciando…</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>Se canceló la búsqueda.</translation>
    </message>
</context>
<context>
    <name>gimlet::BuildBar</name>
    <message>
        <source>more flags</source>
        <translation>más opciones</translation>
    </message>
    <message>
        <source>More flags</source>
        <translation>Más opciones</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Función</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>Compilador</translation>
    </message>
    <message>
        <source>Compile with %1</source>
        <translation>Compilar con %1</translation>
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
        <translation>GCC %1, en %2, para %3
%4</translation>
    </message>
    <message>
        <source>Gimlet&apos;s own front end, on libgccjit. It compiles for this machine only.</source>
        <translation>El front end propio de Gimlet, sobre libgccjit. Solo compila para esta máquina.</translation>
    </message>
    <message>
        <source>The compile was cancelled.</source>
        <translation>Se canceló la compilación.</translation>
    </message>
    <message>
        <source>The check against the plain compile was cancelled.</source>
        <translation>Se canceló el cotejo con la compilación normal.</translation>
    </message>
    <message>
        <source>There is no function %1.</source>
        <translation>No existe la función %1.</translation>
    </message>
    <message>
        <source>Several functions are called %1; this is the first.</source>
        <translation>Varias funciones se llaman %1; esta es la primera.</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>Compilando…</translation>
    </message>
    <message>
        <source>Stale: this is the last good result. %1</source>
        <translation>Desactualizado: este es el último resultado válido. %1</translation>
    </message>
    <message>
        <source>%1 — The passes before the crash can be browsed.</source>
        <translation>%1 — Se pueden explorar los pases anteriores al fallo.</translation>
    </message>
    <message>
        <source>Checking against the plain compile…</source>
        <translation>Cotejando con la compilación normal…</translation>
    </message>
    <message>
        <source>Up to date. %1</source>
        <translation>Actualizado. %1</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>Actualizado</translation>
    </message>
</context>
<context>
    <name>gimlet::Classroom</name>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Your Files</source>
        <translation>Sus archivos</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>A source file or a lesson</source>
        <translation>Un archivo fuente o una lección</translation>
    </message>
    <message>
        <source>New C File</source>
        <translation>Nuevo archivo C</translation>
    </message>
    <message>
        <source>It compiles as you type</source>
        <translation>Se compila mientras escribe</translation>
    </message>
    <message>
        <source>Open a Lesson</source>
        <translation>Abrir una lección</translation>
    </message>
    <message>
        <source>Lessons (%1)</source>
        <translation>Lecciones (%1)</translation>
    </message>
    <message>
        <source>%1

Allow it? If not, the lesson stays closed. A yes is remembered for this file.</source>
        <translation>%1

¿Permitirlo? Si no, la lección no se abre. Un sí se recuerda para este archivo.</translation>
    </message>
</context>
<context>
    <name>gimlet::CompareBar</name>
    <message>
        <source>Side by Side</source>
        <translation>En paralelo</translation>
    </message>
    <message>
        <source>The diff at this pass, and of the assembly</source>
        <translation>Las diferencias en este pase y en el ensamblador</translation>
    </message>
    <message>
        <source>Stop Comparing</source>
        <translation>Dejar de comparar</translation>
    </message>
    <message>
        <source>First Difference</source>
        <translation>Primera diferencia</translation>
    </message>
    <message>
        <source>Go to the first pass after which the two differ</source>
        <translation>Ir al primer pase tras el cual ambas difieren</translation>
    </message>
</context>
<context>
    <name>gimlet::CompareDialog</name>
    <message>
        <source>Compare with Another Build</source>
        <translation>Comparar con otra compilación</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>&amp;Flags</source>
        <translation>&amp;Opciones</translation>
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
        <translation>No hay ninguna función que comparar.</translation>
    </message>
    <message>
        <source>Compared with %1. %2</source>
        <translation>Comparada con %1. %2</translation>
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
        <translation>GCC no tiene nada que informar.</translation>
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
        <translation>Estos volcados se hicieron en otro lugar. Su código fuente no está aquí o ha cambiado desde entonces.</translation>
    </message>
    <message>
        <source>The source of dumps that were made elsewhere.</source>
        <translation>El código fuente de volcados hechos en otro lugar.</translation>
    </message>
    <message>
        <source>This file is not UTF-8, so it is read-only here. GCC compiles its own bytes.</source>
        <translation>Este archivo no está en UTF-8, así que aquí es de solo lectura. GCC compila sus bytes originales.</translation>
    </message>
    <message>
        <source>This file holds a character that the editor would turn into a line end, so it is read-only.</source>
        <translation>Este archivo contiene un carácter que el editor convertiría en un fin de línea, así que es de solo lectura.</translation>
    </message>
    <message>
        <source>%1 has no file of its own yet.</source>
        <translation>%1 aún no tiene archivo propio.</translation>
    </message>
    <message>
        <source>The file has changed on disk.</source>
        <translation>El archivo ha cambiado en el disco.</translation>
    </message>
    <message>
        <source>The file is no longer on disk. Saving puts it back.</source>
        <translation>El archivo ya no está en el disco. Al guardar se vuelve a crear.</translation>
    </message>
    <message>
        <source>These are dumps that were made elsewhere. There is nothing to save.</source>
        <translation>Estos volcados se generaron en otro lugar. No hay nada que guardar.</translation>
    </message>
</context>
<context>
    <name>gimlet::DraftKeeper</name>
    <message>
        <source>Your unsaved edits would not outlast a crash. %1</source>
        <translation>Sus cambios sin guardar no sobrevivirían a un fallo. %1</translation>
    </message>
</context>
<context>
    <name>gimlet::ExplainPane</name>
    <message>
        <source>Explain</source>
        <translation>Explicación</translation>
    </message>
</context>
<context>
    <name>gimlet::ExplainPresenter</name>
    <message>
        <source>The insn as GCC prints it:</source>
        <translation>La insn tal como la imprime GCC:</translation>
    </message>
    <message>
        <source>Click a GIMPLE statement, an insn, an instruction or some source code to read here what it does.</source>
        <translation>Haga clic en una sentencia GIMPLE, una insn, una instrucción o código fuente para leer aquí qué hace.</translation>
    </message>
    <message>
        <source>These are the words for the insn that printed it: %1</source>
        <translation>Esto describe la insn que la imprimió: %1</translation>
    </message>
    <message>
        <source>assembly</source>
        <translation>ensamblador</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>tras %1</translation>
    </message>
    <message>
        <source>At this pass, no statement or insn stands for the selection.</source>
        <translation>En este pase, ninguna sentencia ni insn corresponde a la selección.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more.</source>
        <translation>
            <numerusform>Hay %n más.</numerusform>
            <numerusform>Hay %n más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click one of them in its pane to have its parts labelled.</source>
        <translation>Haga clic en una de ellas en su panel para ver sus partes etiquetadas.</translation>
    </message>
</context>
<context>
    <name>gimlet::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
    <message>
        <source>Previous match (Shift+F3)</source>
        <translation>Coincidencia anterior (Mayús+F3)</translation>
    </message>
    <message>
        <source>Next match (F3)</source>
        <translation>Coincidencia siguiente (F3)</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Cerrar (Esc)</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Replace this match</source>
        <translation>Reemplazar esta coincidencia</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Replace all matches</source>
        <translation>Reemplazar todas las coincidencias</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>No encontrado</translation>
    </message>
</context>
<context>
    <name>gimlet::Finder</name>
    <message>
        <source>Go to a function, a pass or an action</source>
        <translation>Ir a una función, un pase o una acción</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>No hay coincidencias.</translation>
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
        <translation>No hay árbol sintáctico para este lenguaje.</translation>
    </message>
    <message>
        <source>There is nothing: the program is empty.</source>
        <translation>No hay nada: el programa está vacío.</translation>
    </message>
    <message>
        <source>This function is not written out in this file.</source>
        <translation>Esta función no está escrita en este archivo.</translation>
    </message>
</context>
<context>
    <name>gimlet::GraphView</name>
    <message>
        <source>Laying out the graph…</source>
        <translation>Trazando el grafo…</translation>
    </message>
</context>
<context>
    <name>gimlet::HeaderPresenter</name>
    <message>
        <source>Select code that was inlined from a header to see where it is written.</source>
        <translation>Seleccione código expandido en línea desde una cabecera para ver dónde está escrito.</translation>
    </message>
    <message>
        <source>%1, read-only</source>
        <translation>%1, solo lectura</translation>
    </message>
</context>
<context>
    <name>gimlet::HistoryPresenter</name>
    <message>
        <source>GCC made no statement of this.</source>
        <translation>GCC no generó ninguna sentencia a partir de esto.</translation>
    </message>
    <message>
        <source>Select an expression, a statement or an instruction to see what each pass did to it.</source>
        <translation>Seleccione una expresión, una sentencia o una instrucción para ver qué le hizo cada pase.</translation>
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
        <translation>Bloques y aristas</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>Compacto</translation>
    </message>
    <message>
        <source>One line for each insn</source>
        <translation>Una línea por insn</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Completo</translation>
    </message>
    <message>
        <source>As GCC prints it</source>
        <translation>Tal como lo imprime GCC</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>With declarations and jumps</source>
        <translation>Con declaraciones y saltos</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Mark what the pass added, changed and removed (Ctrl+D)</source>
        <translation>Marcar lo que el pase añadió, cambió y eliminó (Ctrl+D)</translation>
    </message>
    <message>
        <source>&amp;Pin to This Pass</source>
        <translation>&amp;Fijar a este pase</translation>
    </message>
    <message>
        <source>Zoom out (- or Ctrl+wheel)</source>
        <translation>Alejar (- o Ctrl+rueda)</translation>
    </message>
    <message>
        <source>Zoom in (+ or Ctrl+wheel)</source>
        <translation>Acercar (+ o Ctrl+rueda)</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Show the whole graph (0)</source>
        <translation>Mostrar todo el grafo (0)</translation>
    </message>
</context>
<context>
    <name>gimlet::IrPresenter</name>
    <message>
        <source>final insns</source>
        <translation>insns finales</translation>
    </message>
    <message>
        <source>from the front end</source>
        <translation>del front end</translation>
    </message>
    <message>
        <source>pinned after %1</source>
        <translation>fijado tras %1</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>tras %1</translation>
    </message>
    <message>
        <source>The pass %1 did not visit this function.</source>
        <translation>El pase %1 no visitó esta función.</translation>
    </message>
    <message>
        <source>The graph could not be laid out: %1</source>
        <translation>No se pudo trazar el grafo: %1</translation>
    </message>
    <message>
        <source>GCC no longer keeps a graph at this pass.</source>
        <translation>En este pase GCC ya no mantiene un grafo.</translation>
    </message>
    <message>
        <source>GCC has not built the graph yet.</source>
        <translation>GCC aún no ha construido el grafo.</translation>
    </message>
    <message numerus="yes">
        <source>Gimlet does not understand %n line(s) here, and shows them as they are.</source>
        <translation>
            <numerusform>Gimlet no entiende %n línea aquí y la muestra tal cual.</numerusform>
            <numerusform>Gimlet no entiende %n líneas aquí y las muestra tal cual.</numerusform>
        </translation>
    </message>
    <message>
        <source>This graph is too large to draw at once: these are %1 of its %2 blocks, around the selection. Click a block at the rim to go on.</source>
        <translation>Este grafo es demasiado grande para dibujarlo entero: estos son %1 de sus %2 bloques, alrededor de la selección. Haga clic en un bloque del borde para seguir.</translation>
    </message>
</context>
<context>
    <name>gimlet::LessonPane</name>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Leave the lesson, and keep its program open</source>
        <translation>Salir de la lección y dejar abierto su programa</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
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
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>gimlet::LessonPlayer</name>
    <message>
        <source>You have changed the program or how it is compiled, so the panes may differ from the text.</source>
        <translation>Ha cambiado el programa o cómo se compila, así que los paneles pueden diferir del texto.</translation>
    </message>
</context>
<context>
    <name>gimlet::LessonText</name>
    <message>
        <source>Text of the lesson</source>
        <translation>Texto de la lección</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>You predicted it.</source>
        <translation>Lo predijo bien.</translation>
    </message>
    <message>
        <source>Not quite. Here is why.</source>
        <translation>No exactamente. Este es el motivo.</translation>
    </message>
    <message>
        <source>Make your prediction, then reveal the answer.</source>
        <translation>Haga su predicción y luego revele la respuesta.</translation>
    </message>
    <message>
        <source>Click your prediction, or type its letter.</source>
        <translation>Haga clic en su predicción o escriba su letra.</translation>
    </message>
</context>
<context>
    <name>gimlet::ListingPane</name>
    <message>
        <source>stale</source>
        <translation>desactualizado</translation>
    </message>
    <message>
        <source>This is the last good result, not that of the present text and flags.</source>
        <translation>Este es el último resultado válido, no el del texto y las opciones actuales.</translation>
    </message>
    <message>
        <source>unchecked</source>
        <translation>sin cotejar</translation>
    </message>
    <message>
        <source>GCC took shortcuts for this. The plain compile has not confirmed it yet.</source>
        <translation>GCC tomó atajos para esto. La compilación normal aún no lo ha confirmado.</translation>
    </message>
</context>
<context>
    <name>gimlet::ListingPresenter</name>
    <message>
        <source>added</source>
        <translation>añadido</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>eliminada</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>cambiada</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>movida</translation>
    </message>
    <message>
        <source>linked, by a guess</source>
        <translation>enlazado, por conjetura</translation>
    </message>
    <message>
        <source>linked</source>
        <translation>enlazado</translation>
    </message>
    <message>
        <source>breakpoint</source>
        <translation>punto de interrupción</translation>
    </message>
    <message>
        <source>runs next</source>
        <translation>se ejecuta a continuación</translation>
    </message>
</context>
<context>
    <name>gimlet::LiveRangesPane</name>
    <message>
        <source>Live Ranges</source>
        <translation>Rangos de vida</translation>
    </message>
    <message>
        <source>Pseudos</source>
        <translation>Pseudos</translation>
    </message>
    <message>
        <source>A row for each pseudo</source>
        <translation>Una fila por pseudorregistro</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>A row for each hard register and stack slot</source>
        <translation>Una fila por registro físico y por ranura de la pila</translation>
    </message>
    <message>
        <source>Spilled</source>
        <translation>Derramados</translation>
    </message>
    <message>
        <source>Only the pseudos that got no register, or not throughout</source>
        <translation>Solo los pseudos que no recibieron registro, o no todo el tiempo</translation>
    </message>
</context>
<context>
    <name>gimlet::LiveRangesPresenter</name>
    <message>
        <source>It got %1, but is put aside for a stretch, as around a call.</source>
        <translation>Recibió %1, pero se aparta durante un tramo, como en torno a una llamada.</translation>
    </message>
    <message>
        <source>It got %1.</source>
        <translation>Recibió %1.</translation>
    </message>
    <message>
        <source>It was spilled to the stack: %1. An insn that needs it in a register borrows one.</source>
        <translation>Se derramó a la pila: %1. Una insn que lo necesite en un registro toma uno prestado.</translation>
    </message>
    <message>
        <source>IRA gave it no register.</source>
        <translation>IRA no le dio ningún registro.</translation>
    </message>
    <message>
        <source>It needed no place: a constant or memory operand of the same value replaced it.</source>
        <translation>No necesitó lugar: lo sustituyó una constante o un operando de memoria del mismo valor.</translation>
    </message>
    <message>
        <source>GCC&apos;s logs do not tell where it went.</source>
        <translation>Las bitácoras de GCC no dicen adónde fue.</translation>
    </message>
    <message>
        <source>hard register %1</source>
        <translation>registro físico %1</translation>
    </message>
    <message>
        <source>slot %1 %2</source>
        <translation>ranura %1 %2</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>memoria</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>sustitución</translation>
    </message>
    <message>
        <source>not told</source>
        <translation>no consta</translation>
    </message>
    <message>
        <source>%1, split</source>
        <translation>%1, dividido</translation>
    </message>
    <message>
        <source>Reading the allocator&apos;s logs…</source>
        <translation>Leyendo las bitácoras del asignador…</translation>
    </message>
    <message>
        <source>There is no dump of register allocation for this function.</source>
        <translation>No hay volcado de la asignación de registros para esta función.</translation>
    </message>
    <message>
        <source>The dump of ira does not say which registers are live. That takes -fdump-rtl-all-blocks-details.</source>
        <translation>El volcado de ira no dice qué registros están vivos. Eso requiere -fdump-rtl-all-blocks-details.</translation>
    </message>
    <message>
        <source>This function has no pseudos to allocate.</source>
        <translation>Esta función no tiene pseudos que asignar.</translation>
    </message>
    <message>
        <source>No pseudo was spilled.</source>
        <translation>No se derramó ningún pseudo.</translation>
    </message>
    <message>
        <source>These are IRA&apos;s choices. The log of reload does not tell whether it kept them.</source>
        <translation>Estas son las decisiones de IRA. La bitácora de reload no dice si las mantuvo.</translation>
    </message>
    <message>
        <source>Pseudos: %1 · Spilled: %2</source>
        <translation>Pseudos: %1 · Derramados: %2</translation>
    </message>
    <message>
        <source>IRA had chosen %1, and reload overruled it.</source>
        <translation>IRA había elegido %1, y reload lo cambió.</translation>
    </message>
    <message>
        <source>Pseudos live at this insn: %1</source>
        <translation>Pseudos vivos en esta insn: %1</translation>
    </message>
</context>
<context>
    <name>gimlet::LogPresenter</name>
    <message>
        <source>Asking GCC for the log of the whole file…</source>
        <translation>Pidiendo a GCC la bitácora de todo el archivo…</translation>
    </message>
    <message>
        <source>%1 wrote no log for this function.</source>
        <translation>%1 no escribió bitácora para esta función.</translation>
    </message>
</context>
<context>
    <name>gimlet::MainWindow</name>
    <message>
        <source>The timeline of passes comes back when you reveal the answer.</source>
        <translation>La línea de tiempo de los pases vuelve cuando revele la respuesta.</translation>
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
        <translation>Descartar</translation>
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
        <translation>Más para este panel</translation>
    </message>
    <message>
        <source>%1 menu</source>
        <translation>Menú de %1</translation>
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
        <translation>&amp;Cerrar</translation>
    </message>
</context>
<context>
    <name>gimlet::PassPane</name>
    <message>
        <source>Pass</source>
        <translation>Pase</translation>
    </message>
    <message>
        <source>Try without this pass</source>
        <translation>Probar sin este pase</translation>
    </message>
    <message>
        <source>Show the live ranges</source>
        <translation>Mostrar los rangos de vida</translation>
    </message>
</context>
<context>
    <name>gimlet::PatternPresenter</name>
    <message>
        <source>Select an insn or an instruction to see the pattern that it matches.</source>
        <translation>Seleccione una insn o una instrucción para ver el patrón con el que coincide.</translation>
    </message>
    <message>
        <source>Reading the machine description…</source>
        <translation>Leyendo la descripción de máquina…</translation>
    </message>
</context>
<context>
    <name>gimlet::RegistersPane</name>
    <message>
        <source>Registers</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Also the general registers that this function does not use</source>
        <translation>También los registros generales que esta función no usa</translation>
    </message>
</context>
<context>
    <name>gimlet::RegistersPresenter</name>
    <message>
        <source>changed: %1</source>
        <translation>cambiados: %1</translation>
    </message>
</context>
<context>
    <name>gimlet::RemarksPresenter</name>
    <message>
        <source>These dumps hold no remarks on this function.</source>
        <translation>Estos volcados no contienen observaciones sobre esta función.</translation>
    </message>
    <message>
        <source>The optimizers said nothing about this function.</source>
        <translation>Los optimizadores no dijeron nada sobre esta función.</translation>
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
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>Toggle &amp;Breakpoint</source>
        <translation>&amp;Alternar punto de interrupción</translation>
    </message>
</context>
<context>
    <name>gimlet::RunMarks</name>
    <message>
        <source>That is no instruction of the function that is shown. Click it first.</source>
        <translation>Esa no es una instrucción de la función mostrada. Haga clic en ella primero.</translation>
    </message>
    <message>
        <source>No instruction of this function comes from there, so the program cannot stop at it.</source>
        <translation>Ninguna instrucción de esta función procede de ahí, así que el programa no puede detenerse allí.</translation>
    </message>
</context>
<context>
    <name>gimlet::RunPane</name>
    <message>
        <source>By Line</source>
        <translation>Por línea</translation>
    </message>
    <message>
        <source>By Statement</source>
        <translation>Por sentencia</translation>
    </message>
    <message>
        <source>By Block</source>
        <translation>Por bloque</translation>
    </message>
    <message>
        <source>By Instruction</source>
        <translation>Por instrucción</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>What a step is</source>
        <translation>Qué es un paso</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>Quotes work as in a shell, and nothing is expanded.</source>
        <translation>Las comillas funcionan como en un shell, y no se expande nada.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>All that the program can read. Leave it empty to type while the program runs.</source>
        <translation>Todo lo que el programa puede leer. Déjelo vacío para escribir mientras se ejecuta.</translation>
    </message>
    <message>
        <source>A line for the program</source>
        <translation>Una línea para el programa</translation>
    </message>
    <message>
        <source>End Input</source>
        <translation>Terminar la entrada</translation>
    </message>
    <message>
        <source>Tell the program that no more input will come</source>
        <translation>Indicar al programa que no habrá más entrada</translation>
    </message>
</context>
<context>
    <name>gimlet::Runner</name>
    <message>
        <source>The run was ended, because the source or the flags changed.</source>
        <translation>La ejecución terminó porque cambiaron el código o las opciones.</translation>
    </message>
    <message>
        <source>There is nothing to run, because the source did not compile.</source>
        <translation>No hay nada que ejecutar porque el código no compiló.</translation>
    </message>
    <message>
        <source>The compile was cancelled before the whole file was done. Compile again to run it.</source>
        <translation>La compilación se canceló antes de terminar todo el archivo. Compile de nuevo para ejecutarlo.</translation>
    </message>
    <message>
        <source>The arguments have a quote that is not closed.</source>
        <translation>Los argumentos tienen unas comillas sin cerrar.</translation>
    </message>
    <message>
        <source>The program crashed in a library, under the marked call in %1: %2.</source>
        <translation>El programa falló en una biblioteca, bajo la llamada marcada en %1: %2.</translation>
    </message>
    <message>
        <source>The program crashed at the marked instruction in %1: %2.</source>
        <translation>El programa falló en la instrucción marcada en %1: %2.</translation>
    </message>
    <message>
        <source>Paused outside this file.</source>
        <translation>En pausa fuera de este archivo.</translation>
    </message>
    <message>
        <source>Paused in a library, under the marked call in %1.</source>
        <translation>En pausa en una biblioteca, bajo la llamada marcada en %1.</translation>
    </message>
    <message>
        <source>Paused at a breakpoint in %1.</source>
        <translation>En pausa en un punto de interrupción en %1.</translation>
    </message>
    <message>
        <source>Paused in %1.</source>
        <translation>En pausa en %1.</translation>
    </message>
    <message>
        <source>The program ran for %1 s, and may be in an endless loop. %2</source>
        <translation>El programa se ejecutó durante %1 s y puede estar en un bucle infinito. %2</translation>
    </message>
    <message>
        <source>The program was stopped.</source>
        <translation>Se detuvo el programa.</translation>
    </message>
    <message>
        <source>The run was ended, because GCC now makes other code for this function.</source>
        <translation>La ejecución terminó porque GCC ahora genera otro código para esta función.</translation>
    </message>
    <message>
        <source>The program is waiting for input. Type a line below, or end the input.</source>
        <translation>El programa espera una entrada. Escriba una línea abajo o termine la entrada.</translation>
    </message>
    <message>
        <source>Waiting for the compile…</source>
        <translation>Esperando a la compilación…</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Ejecutando…</translation>
    </message>
    <message>
        <source>F9 runs the program, and F10 steps through it.</source>
        <translation>F9 ejecuta el programa, y F10 lo recorre paso a paso.</translation>
    </message>
    <message numerus="yes">
        <source>Looking back %n step(s). %1</source>
        <translation>
            <numerusform>Viendo %n paso atrás. %1</numerusform>
            <numerusform>Viendo %n pasos atrás. %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gimlet::SideBySidePane</name>
    <message>
        <source>Side by Side</source>
        <translation>En paralelo</translation>
    </message>
    <message>
        <source>This Pass</source>
        <translation>Este pase</translation>
    </message>
    <message>
        <source>The two builds at the timeline&apos;s cursor</source>
        <translation>Las dos compilaciones en el cursor de la línea de tiempo</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Ensamblador</translation>
    </message>
    <message>
        <source>The assembly of the two builds</source>
        <translation>El ensamblador de las dos compilaciones</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
</context>
<context>
    <name>gimlet::SidePresenter</name>
    <message>
        <source>The other build</source>
        <translation>La otra compilación</translation>
    </message>
    <message>
        <source>This build</source>
        <translation>Esta compilación</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Sin cambios</translation>
    </message>
    <message>
        <source>Nothing comes before the first pass.</source>
        <translation>No hay nada antes del primer pase.</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Tras %1</translation>
    </message>
    <message>
        <source>The other build, after %1</source>
        <translation>La otra compilación, tras %1</translation>
    </message>
    <message>
        <source>This build, after %1</source>
        <translation>Esta compilación, tras %1</translation>
    </message>
</context>
<context>
    <name>gimlet::SourceEditor</name>
    <message>
        <source>Source</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Toggle &amp;Breakpoint</source>
        <translation>&amp;Alternar punto de interrupción</translation>
    </message>
</context>
<context>
    <name>gimlet::SourceNotes</name>
    <message>
        <source>&lt;p&gt;With its macros expanded, this line is&lt;br&gt;&lt;tt&gt;%1&lt;/tt&gt;&lt;/p&gt;</source>
        <translation>&lt;p&gt;Con sus macros expandidas, esta línea es&lt;br&gt;&lt;tt&gt;%1&lt;/tt&gt;&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&lt;p&gt;No instruction comes from this. &lt;b&gt;%1&lt;/b&gt; removed the last of it.&lt;/p&gt;</source>
        <translation>&lt;p&gt;Ninguna instrucción procede de esto. &lt;b&gt;%1&lt;/b&gt; eliminó lo que quedaba.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>breakpoint</source>
        <translation>punto de interrupción</translation>
    </message>
    <message>
        <source>runs next</source>
        <translation>se ejecuta a continuación</translation>
    </message>
</context>
<context>
    <name>gimlet::SourcePane</name>
    <message>
        <source>Source</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Conservar la mía</translation>
    </message>
    <message>
        <source>Compile It Here</source>
        <translation>Compilarlo aquí</translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>%n reemplazada</numerusform>
            <numerusform>%n reemplazadas</numerusform>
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
        <translation>Mensajes que no se muestran: %1</translation>
    </message>
</context>
<context>
    <name>gimlet::StackPresenter</name>
    <message>
        <source>Called from</source>
        <translation>Llamada desde</translation>
    </message>
    <message>
        <source>a library</source>
        <translation>una biblioteca</translation>
    </message>
    <message>
        <source>return address</source>
        <translation>dirección de retorno</translation>
    </message>
    <message>
        <source>The frame is a library&apos;s.</source>
        <translation>El marco es de una biblioteca.</translation>
    </message>
    <message>
        <source>Nothing is in the frame.</source>
        <translation>No hay nada en el marco.</translation>
    </message>
    <message>
        <source>The rest is not shown.</source>
        <translation>El resto no se muestra.</translation>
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
        <translation>Copiar el comando</translation>
    </message>
    <message>
        <source>Copy the command, ready for a shell</source>
        <translation>Copiar el comando, listo para un shell</translation>
    </message>
</context>
<context>
    <name>gimlet::StagesPresenter</name>
    <message>
        <source>Running the stage…</source>
        <translation>Ejecutando la etapa…</translation>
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
        <translation>Detener la compilación (Ctrl+.)</translation>
    </message>
    <message>
        <source>← → previous and next pass that changed something  ·  Ctrl+K go to anything</source>
        <translation>← → pase anterior y siguiente con cambios  ·  Ctrl+K ir a cualquier sitio</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
</context>
<context>
    <name>gimlet::TimelinePresenter</name>
    <message>
        <source>Did not run</source>
        <translation>No se ejecutó</translation>
    </message>
    <message>
        <source>This build: %1</source>
        <translation>Esta compilación: %1</translation>
    </message>
    <message>
        <source>The other: %1</source>
        <translation>La otra: %1</translation>
    </message>
    <message>
        <source>The two differ here.</source>
        <translation>Aquí las dos difieren.</translation>
    </message>
    <message>
        <source>The two are the same here.</source>
        <translation>Aquí las dos son iguales.</translation>
    </message>
    <message>
        <source>&lt;small&gt;Ctrl+click to show changes against this pass&lt;/small&gt;</source>
        <translation>&lt;small&gt;Ctrl+clic muestra los cambios frente a este pase&lt;/small&gt;</translation>
    </message>
</context>
<context>
    <name>gimlet::TimelineStrip</name>
    <message>
        <source>Timeline of passes</source>
        <translation>Línea de tiempo de los pases</translation>
    </message>
    <message>
        <source>this</source>
        <translation>esta</translation>
    </message>
    <message>
        <source>other</source>
        <translation>otra</translation>
    </message>
    <message>
        <source>The passes that visit a function will appear here.</source>
        <translation>Aquí aparecerán los pases que visitan una función.</translation>
    </message>
</context>
<context>
    <name>gimlet::WelcomePane</name>
    <message>
        <source>Welcome</source>
        <translation>Bienvenida</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Go to the open file</source>
        <translation>Ir al archivo abierto</translation>
    </message>
    <message>
        <source>See what GCC does to your code, one pass at a time. New to compilers? Start with the first lesson.</source>
        <translation>Vea lo que GCC hace con su código, pase a pase. ¿Empieza con los compiladores? Comience por la primera lección.</translation>
    </message>
</context>
</TS>
