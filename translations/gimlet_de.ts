<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>ExplorationKeeper</name>
    <message>
        <source>Saving the exploration…</source>
        <translation>Erkundung wird gespeichert…</translation>
    </message>
    <message numerus="yes">
        <source>Saved %1, with the source and %n of your header(s).</source>
        <translation>
            <numerusform>%1 wurde mit dem Quelltext und %n Ihrer Header gespeichert.</numerusform>
            <numerusform>%1 wurde mit dem Quelltext und %n Ihrer Header gespeichert.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Source files, lessons and explorations (%1);;All files (*)</source>
        <translation>Quelldateien, Lektionen und Erkundungen (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open a Folder of Dumps</source>
        <translation>Ordner mit Dumps öffnen</translation>
    </message>
    <message>
        <source>GCC Build Folder</source>
        <translation>GCC-Build-Ordner</translation>
    </message>
    <message>
        <source>GCC Driver</source>
        <translation>GCC-Treiber</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened. Save over those changes?</source>
        <translation>%1 wurde seit dem Öffnen auf dem Datenträger geändert. Diese Änderungen überschreiben?</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>SVG-Bild</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>Graphviz graph</source>
        <translation>Graphviz-Graph</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>Gimlet exploration</source>
        <translation>Gimlet-Erkundung</translation>
    </message>
    <message>
        <source>The ending of %1 is none of these: %2.</source>
        <translation>Die Endung von %1 ist keine von diesen: %2.</translation>
    </message>
    <message>
        <source>Save the Exploration</source>
        <translation>Erkundung speichern</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
</context>
<context>
    <name>LessonReader</name>
    <message>
        <source>A lesson needs a title after # and at least one step after ##.</source>
        <translation>Eine Lektion braucht einen Titel nach # und mindestens einen Schritt nach ##.</translation>
    </message>
    <message>
        <source>A lesson starts with # and its title.</source>
        <translation>Eine Lektion beginnt mit # und ihrem Titel.</translation>
    </message>
    <message>
        <source>A lesson has one title. A step starts with ##.</source>
        <translation>Eine Lektion hat einen Titel. Ein Schritt beginnt mit ##.</translation>
    </message>
    <message>
        <source>An answer needs a step of its own before it, which starts with ##.</source>
        <translation>Vor einer Antwort muss ein eigener Schritt stehen, der mit ## beginnt.</translation>
    </message>
    <message>
        <source>This block has no closing %1.</source>
        <translation>Diesem Block fehlt das schließende %1.</translation>
    </message>
    <message>
        <source>Gimlet&apos;s blocks are marked gimlet or check, not %1.</source>
        <translation>Gimlets Blöcke sind mit gimlet oder check markiert, nicht mit %1.</translation>
    </message>
    <message>
        <source>A setting is a name, a colon and a value, such as %1.</source>
        <translation>Eine Einstellung besteht aus Name, Doppelpunkt und Wert, etwa %1.</translation>
    </message>
    <message>
        <source>%1 holds for the whole lesson, so it goes before the first step.</source>
        <translation>%1 gilt für die ganze Lektion und steht daher vor dem ersten Schritt.</translation>
    </message>
    <message>
        <source>Give GCC&apos;s major version alone, such as 12.</source>
        <translation>Geben Sie nur die Hauptversion von GCC an, etwa 12.</translation>
    </message>
    <message>
        <source>A program&apos;s name is a plain file name, such as sum.c, not %1.</source>
        <translation>Der Name eines Programms ist ein einfacher Dateiname wie sum.c, nicht %1.</translation>
    </message>
    <message>
        <source>The lesson has no program. Put one before the first step, in a block that starts like %1.</source>
        <translation>Die Lektion hat kein Programm. Setzen Sie eines vor den ersten Schritt, in einen Block, der wie %1 beginnt.</translation>
    </message>
    <message>
        <source>Choices belong to a question, which %1 follows.</source>
        <translation>Auswahlmöglichkeiten gehören zu einer Frage, auf die %1 folgt.</translation>
    </message>
    <message>
        <source>A question can have %1 choices at most.</source>
        <translation>Eine Frage kann höchstens %1 Auswahlmöglichkeiten haben.</translation>
    </message>
    <message>
        <source>None of this step&apos;s choices is marked as right with [x].</source>
        <translation>Keine Auswahlmöglichkeit dieses Schritts ist mit [x] als richtig markiert.</translation>
    </message>
    <message>
        <source>To mark a name, select a line of gimple or rtl that has it.</source>
        <translation>Um einen Namen zu markieren, wählen Sie eine Zeile von gimple oder rtl, die ihn enthält.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8. Save it in that encoding.</source>
        <translation>%1 ist nicht UTF-8. Speichern Sie die Datei in dieser Kodierung.</translation>
    </message>
    <message>
        <source>%1 is larger than the %2 KB that a lesson may have.</source>
        <translation>%1 ist größer als die %2 KB, die eine Lektion haben darf.</translation>
    </message>
</context>
<context>
    <name>LiveRangesPainter</name>
    <message>
        <source>● set ○ read ┊ call</source>
        <translation>● setzt ○ liest ┊ Aufruf</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>&amp;Open a Lesson File…</source>
        <translation>&amp;Lektionsdatei öffnen…</translation>
    </message>
    <message>
        <source>&amp;Read the Lesson&apos;s File Again</source>
        <translation>Lektionsdatei neu &amp;einlesen</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>&amp;Nächste Seite</translation>
    </message>
    <message>
        <source>&amp;Previous Page</source>
        <translation>&amp;Vorige Seite</translation>
    </message>
    <message>
        <source>&amp;Leave the Lesson</source>
        <translation>Le&amp;ktion verlassen</translation>
    </message>
    <message>
        <source>Larger Type</source>
        <translation>Größere Schrift</translation>
    </message>
    <message>
        <source>Smaller Type</source>
        <translation>Kleinere Schrift</translation>
    </message>
    <message>
        <source>Usual Type</source>
        <translation>Normale Schrift</translation>
    </message>
    <message>
        <source>Pr&amp;esent</source>
        <translation>&amp;Präsentieren</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Präsentieren</translation>
    </message>
    <message>
        <source>Large type on the whole screen (F11)</source>
        <translation>Große Schrift im Vollbild (F11)</translation>
    </message>
    <message>
        <source>Next Pass or Page</source>
        <translation>Nächster Pass oder nächste Seite</translation>
    </message>
    <message>
        <source>Previous Pass or Page</source>
        <translation>Voriger Pass oder vorige Seite</translation>
    </message>
    <message>
        <source>Panes to Present</source>
        <translation>Bereiche in der Präsentation</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <source>Find the Pass That Changes the &amp;Program…</source>
        <translation>Den &amp;Pass finden, der das Programm verändert…</translation>
    </message>
    <message>
        <source>Show &amp;Changes</source>
        <translation>Änderungen &amp;zeigen</translation>
    </message>
    <message>
        <source>Show Changes &amp;Side by Side</source>
        <translation>Änderungen &amp;nebeneinander zeigen</translation>
    </message>
    <message>
        <source>Hold Other Passes &amp;Against This One</source>
        <translation>&amp;Andere Pässe mit diesem vergleichen</translation>
    </message>
    <message>
        <source>Hold Each Pass Against the One &amp;Before</source>
        <translation>&amp;Jeden Pass mit dem vorigen vergleichen</translation>
    </message>
    <message>
        <source>Compare with Other &amp;Flags or Another Compiler…</source>
        <translation>Mit anderen &amp;Optionen oder anderem Compiler vergleichen…</translation>
    </message>
    <message>
        <source>Compare Later &amp;Edits with This Build</source>
        <translation>&amp;Spätere Bearbeitungen mit diesem Build vergleichen</translation>
    </message>
    <message>
        <source>Try &amp;Without This Pass</source>
        <translation>Ohne &amp;diesen Pass versuchen</translation>
    </message>
    <message>
        <source>Go to the First &amp;Difference</source>
        <translation>Zum &amp;ersten Unterschied</translation>
    </message>
    <message>
        <source>S&amp;top Comparing</source>
        <translation>&amp;Vergleich beenden</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <translation>Sp&amp;rache</translation>
    </message>
    <message>
        <source>Language of the &amp;Desktop</source>
        <translation>Spra&amp;che des Desktops</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Welcome Page</source>
        <translation>&amp;Willkommensseite</translation>
    </message>
    <message>
        <source>&amp;About Gimlet</source>
        <translation>Über &amp;Gimlet</translation>
    </message>
    <message>
        <source>About Gimlet</source>
        <translation>Über Gimlet</translation>
    </message>
    <message>
        <source>Gimlet %1 shows what GCC does to your code.</source>
        <translation>Gimlet %1 zeigt, was GCC mit Ihrem Code macht.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New C File</source>
        <translation>&amp;Neue C-Datei</translation>
    </message>
    <message>
        <source>New &amp;C++ File</source>
        <translation>Neue C++-&amp;Datei</translation>
    </message>
    <message>
        <source>New &amp;tiny File</source>
        <translation>Neue &amp;tiny-Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a Folder of &amp;Dumps…</source>
        <translation>&amp;Ordner mit Dumps öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open the &amp;Example</source>
        <translation>&amp;Beispiel öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>A&amp;lles auswählen</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>We&amp;itersuchen</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>Rü&amp;ckwärts suchen</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>Erse&amp;tzen…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Panes</source>
        <translation>&amp;Bereiche</translation>
    </message>
    <message>
        <source>Switch &amp;GIMPLE Between Graph and Text</source>
        <translation>&amp;GIMPLE zwischen Graph und Text umschalten</translation>
    </message>
    <message>
        <source>Switch &amp;RTL Between Graph, Compact and Full</source>
        <translation>RTL &amp;zwischen Graph, kompakt und voll umschalten</translation>
    </message>
    <message>
        <source>&amp;Assembly</source>
        <translation>&amp;Assembler</translation>
    </message>
    <message>
        <source>Keep This GIMPLE in a &amp;Second Pane</source>
        <translation>&amp;Dieses GIMPLE in zweitem Bereich behalten</translation>
    </message>
    <message>
        <source>Keep This RTL in a Se&amp;cond Pane</source>
        <translation>D&amp;ieses RTL in zweitem Bereich behalten</translation>
    </message>
    <message>
        <source>Reset &amp;Layout</source>
        <translation>A&amp;nordnung zurücksetzen</translation>
    </message>
    <message>
        <source>Theme of the Desk&amp;top</source>
        <translation>D&amp;esign des Desktops</translation>
    </message>
    <message>
        <source>L&amp;ight Theme</source>
        <translation>&amp;Helles Design</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>D&amp;unkles Design</translation>
    </message>
    <message>
        <source>&amp;Navigate</source>
        <translation>&amp;Navigieren</translation>
    </message>
    <message>
        <source>Go to &amp;Anything…</source>
        <translation>&amp;Gehe zu…</translation>
    </message>
    <message>
        <source>Go to &amp;Function…</source>
        <translation>Gehe zu &amp;Funktion…</translation>
    </message>
    <message>
        <source>Go to &amp;Line…</source>
        <translation>Gehe zu &amp;Zeile…</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>Gehe zu Zeile</translation>
    </message>
    <message>
        <source>Line:</source>
        <translation>Zeile:</translation>
    </message>
    <message>
        <source>&amp;Previous Pass That Changed Something</source>
        <translation>&amp;Voriger Pass, der etwas geändert hat</translation>
    </message>
    <message>
        <source>&amp;Next Pass That Changed Something</source>
        <translation>&amp;Nächster Pass, der etwas geändert hat</translation>
    </message>
    <message>
        <source>P&amp;revious Pass</source>
        <translation>Voriger &amp;Pass</translation>
    </message>
    <message>
        <source>N&amp;ext Pass</source>
        <translation>Nä&amp;chster Pass</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>Z&amp;urück</translation>
    </message>
    <message>
        <source>For&amp;ward</source>
        <translation>V&amp;orwärts</translation>
    </message>
    <message>
        <source>Go to the &amp;Timeline</source>
        <translation>Zu&amp;r Zeitleiste</translation>
    </message>
    <message>
        <source>Go to the &amp;Source</source>
        <translation>Zum &amp;Quelltext</translation>
    </message>
    <message>
        <source>Go to the &amp;GIMPLE</source>
        <translation>Zu&amp;m GIMPLE</translation>
    </message>
    <message>
        <source>Go to the RTL</source>
        <translation>Zum RTL</translation>
    </message>
    <message>
        <source>Go to the Assembl&amp;y</source>
        <translation>Zum &amp;Assemblercode</translation>
    </message>
    <message>
        <source>Go to the &amp;History</source>
        <translation>Zum V&amp;erlauf</translation>
    </message>
    <message>
        <source>Go to the Re&amp;marks</source>
        <translation>Zu &amp;den Anmerkungen</translation>
    </message>
    <message>
        <source>Go to the L&amp;og</source>
        <translation>Zum Pro&amp;tokoll</translation>
    </message>
    <message>
        <source>E&amp;xplain the Selection</source>
        <translation>Au&amp;swahl erklären</translation>
    </message>
    <message>
        <source>Show the Live Ranges of Pseudos</source>
        <translation>Lebensbereiche der Pseudoregister zeigen</translation>
    </message>
    <message>
        <source>Next Pane</source>
        <translation>Nächster Bereich</translation>
    </message>
    <message>
        <source>Previous Pane</source>
        <translation>Voriger Bereich</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>&amp;Erstellen</translation>
    </message>
    <message>
        <source>Compile &amp;Again</source>
        <translation>&amp;Erneut kompilieren</translation>
    </message>
    <message>
        <source>&amp;Cancel the Compile</source>
        <translation>&amp;Kompilieren abbrechen</translation>
    </message>
    <message>
        <source>Edit the &amp;Flags</source>
        <translation>&amp;Optionen bearbeiten</translation>
    </message>
    <message>
        <source>Add a Com&amp;piler…</source>
        <translation>&amp;Compiler hinzufügen…</translation>
    </message>
    <message>
        <source>Add a GCC &amp;Build Folder…</source>
        <translation>GCC-&amp;Build-Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Show the Stage: %1</source>
        <translation>Stufe zeigen: %1</translation>
    </message>
    <message>
        <source>Show the Front End: %1</source>
        <translation>Frontend zeigen: %1</translation>
    </message>
    <message>
        <source>Compile with %1</source>
        <translation>Mit %1 kompilieren</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>Aus&amp;führen</translation>
    </message>
    <message>
        <source>&amp;Arguments and Input…</source>
        <translation>&amp;Argumente und Eingabe…</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>S&amp;chritt</translation>
    </message>
    <message>
        <source>Step &amp;Over Calls</source>
        <translation>A&amp;ufrufe überspringen</translation>
    </message>
    <message>
        <source>Step O&amp;ut of the Function</source>
        <translation>&amp;Funktion verlassen</translation>
    </message>
    <message>
        <source>Step Bac&amp;k</source>
        <translation>Schritt &amp;zurück</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Darüber</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Hinaus</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>A&amp;nhalten</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>F&amp;ortsetzen</translation>
    </message>
    <message>
        <source>Toggle &amp;Breakpoint</source>
        <translation>&amp;Haltepunkt umschalten</translation>
    </message>
    <message>
        <source>R&amp;emove All Breakpoints</source>
        <translation>Alle Haltepunkte &amp;entfernen</translation>
    </message>
    <message>
        <source>Export a Pane</source>
        <translation>Bereich exportieren</translation>
    </message>
    <message>
        <source>Export the Journey</source>
        <translation>Werdegang exportieren</translation>
    </message>
    <message>
        <source>Waiting for the compiler…</source>
        <translation>Warten auf den Compiler…</translation>
    </message>
    <message>
        <source>What is shown is not from the present text and flags. Export it once they compile.</source>
        <translation>Die Anzeige stammt nicht vom aktuellen Text und den aktuellen Optionen. Exportieren Sie, sobald diese kompilieren.</translation>
    </message>
    <message>
        <source>There is nothing here to export.</source>
        <translation>Hier gibt es nichts zu exportieren.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 wurde exportiert.</translation>
    </message>
    <message>
        <source>Save the Exp&amp;loration…</source>
        <translation>E&amp;rkundung speichern…</translation>
    </message>
    <message>
        <source>Export the &amp;Journey as a Web Page…</source>
        <translation>&amp;Werdegang als Webseite exportieren…</translation>
    </message>
    <message>
        <source>E&amp;xport a Pane</source>
        <translation>&amp;Bereich exportieren</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Show the Pattern of the Insn</source>
        <translation>Muster der Insn zeigen</translation>
    </message>
</context>
<context>
    <name>Opener</name>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>%1 The file is compiled without its project&apos;s flags.</source>
        <translation>%1 Die Datei wird ohne die Flags ihres Projekts kompiliert.</translation>
    </message>
    <message>
        <source>It is compiled without what you did not allow: %1</source>
        <translation>Es wird ohne das kompiliert, was Sie nicht erlaubt haben: %1</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>%1

Allow it? If not, the file opens without it. The answer is remembered for this project.</source>
        <translation>%1

Erlauben? Wenn nicht, wird die Datei ohne dies geöffnet. Die Antwort wird für dieses Projekt gespeichert.</translation>
    </message>
</context>
<context>
    <name>Panes</name>
    <message>
        <source>Second GIMPLE</source>
        <translation>Zweites GIMPLE</translation>
    </message>
    <message>
        <source>Second RTL</source>
        <translation>Zweites RTL</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Anmerkungen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stack</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Gimlet ended while %1 had unsaved edits, from %2.</source>
        <translation>Gimlet wurde beendet, als %1 ungespeicherte Änderungen vom %2 hatte.</translation>
    </message>
    <message>
        <source>Restore Them</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard Them</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>%1 asks for this, which could run a program or write a file:
  %2</source>
        <translation>%1 verlangt Folgendes, das ein Programm ausführen oder eine Datei schreiben könnte:
  %2</translation>
    </message>
    <message>
        <source>loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>loop, depth %1</source>
        <translation>Schleife, Tiefe %1</translation>
    </message>
    <message>
        <source>The picture would be %1 by %2 pixels. A PNG can have %3 on a side, and %4 million in all. Export it as SVG.</source>
        <translation>Das Bild wäre %1 mal %2 Pixel groß. Ein PNG darf %3 je Seite und insgesamt %4 Millionen haben. Exportieren Sie es als SVG.</translation>
    </message>
    <message>
        <source>The picture could not be encoded.</source>
        <translation>Das Bild konnte nicht kodiert werden.</translation>
    </message>
    <message>
        <source>The page would be %1 by %2 inches. A PDF can have %3 on a side. Export it as SVG.</source>
        <translation>Die Seite wäre %1 mal %2 Zoll groß. Ein PDF darf %3 je Kante haben. Exportieren Sie sie als SVG.</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Der Export wurde abgebrochen.</translation>
    </message>
    <message>
        <source>This graph has %1 blocks, and Gimlet draws at most %2. Export it as text or dot.</source>
        <translation>Dieser Graph hat %1 Blöcke, und Gimlet zeichnet höchstens %2. Exportieren Sie ihn als Text oder dot.</translation>
    </message>
    <message>
        <source>The graph could not be laid out: %1</source>
        <translation>Der Graph konnte nicht angeordnet werden: %1</translation>
    </message>
    <message>
        <source>gdb ended unexpectedly, so the program was stopped.</source>
        <translation>gdb wurde unerwartet beendet, daher wurde das Programm gestoppt.</translation>
    </message>
    <message>
        <source>gdb did not answer, so the program was stopped.</source>
        <translation>gdb hat nicht geantwortet, daher wurde das Programm gestoppt.</translation>
    </message>
    <message>
        <source>gdb could not take hold of the program: %1</source>
        <translation>gdb konnte das Programm nicht übernehmen: %1</translation>
    </message>
    <message>
        <source>The emulator opened no socket.</source>
        <translation>Der Emulator hat keinen Socket geöffnet.</translation>
    </message>
    <message>
        <source>The program would not pause, so it was stopped.</source>
        <translation>Das Programm ließ sich nicht anhalten und wurde daher gestoppt.</translation>
    </message>
    <message>
        <source>gdb could not go on: %1</source>
        <translation>gdb konnte nicht fortfahren: %1</translation>
    </message>
    <message>
        <source>The program cannot be stepped, because nm finds no symbols in it.</source>
        <translation>Das Programm kann nicht schrittweise ausgeführt werden, weil nm darin keine Symbole findet.</translation>
    </message>
    <message>
        <source>The path %1 is too long for a socket. Set TMPDIR to a shorter one.</source>
        <translation>Der Pfad %1 ist für einen Socket zu lang. Setzen Sie TMPDIR auf einen kürzeren.</translation>
    </message>
    <message>
        <source>Gimlet cannot run programs for %1.</source>
        <translation>Gimlet kann keine Programme für %1 ausführen.</translation>
    </message>
    <message>
        <source>Programs for %1 run in %2, which was not found. Install the package qemu-user.</source>
        <translation>Programme für %1 laufen in %2, das nicht gefunden wurde. Installieren Sie das Paket qemu-user.</translation>
    </message>
    <message>
        <source>Stepping, breakpoints and the place of a crash need %1, which was not found. Install the package %1.</source>
        <translation>Einzelschritte, Haltepunkte und der Ort eines Absturzes brauchen %1, das nicht gefunden wurde. Installieren Sie das Paket %1.</translation>
    </message>
    <message>
        <source>It has no function main. Add one, or name the object files of the rest among the flags.</source>
        <translation>Es hat keine Funktion main. Fügen Sie eine hinzu, oder nennen Sie die übrigen Objektdateien in den Optionen.</translation>
    </message>
    <message>
        <source>No folder could be made in %1: %2.</source>
        <translation>In %1 konnte kein Ordner angelegt werden: %2.</translation>
    </message>
    <message>
        <source>The program could not be linked: %1</source>
        <translation>Das Programm konnte nicht gelinkt werden: %1</translation>
    </message>
    <message>
        <source>%1, or %2 in 32 bits</source>
        <translation>%1, oder %2 in 32 Bit</translation>
    </message>
    <message>
        <source>%1 (signal %2)</source>
        <translation>%1 (Signal %2)</translation>
    </message>
    <message>
        <source>The program was stopped after %1 s. It may be in an endless loop.</source>
        <translation>Das Programm wurde nach %1 s gestoppt. Es steckt vielleicht in einer Endlosschleife.</translation>
    </message>
    <message>
        <source>The program was stopped after printing %1 MB.</source>
        <translation>Das Programm wurde nach %1 MB Ausgabe gestoppt.</translation>
    </message>
    <message>
        <source>The program was stopped because it took more than %1 MB of memory.</source>
        <translation>Das Programm wurde gestoppt, weil es mehr als %1 MB Speicher belegte.</translation>
    </message>
    <message>
        <source>The program was stopped.</source>
        <translation>Das Programm wurde gestoppt.</translation>
    </message>
    <message>
        <source>The program crashed: %1.</source>
        <translation>Das Programm ist abgestürzt: %1.</translation>
    </message>
    <message>
        <source>The program ended with status %1.</source>
        <translation>Das Programm endete mit Status %1.</translation>
    </message>
    <message>
        <source>The program could not be built and run. %1</source>
        <translation>Das Programm konnte nicht erstellt und ausgeführt werden. %1</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>Die Suche wurde abgebrochen.</translation>
    </message>
    <message>
        <source>GCC did not list its passes. %1</source>
        <translation>GCC hat seine Pässe nicht aufgelistet. %1</translation>
    </message>
    <message>
        <source>This compiler cannot be given unsaved text. Save the file to compile it.</source>
        <translation>Diesem Compiler kann kein ungespeicherter Text übergeben werden. Speichern Sie die Datei, um sie zu kompilieren.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Assembler</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>Hell oder dunkel</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Previous pass that changed something</source>
        <translation>Voriger Pass, der etwas geändert hat</translation>
    </message>
    <message>
        <source>Next pass that changed something</source>
        <translation>Nächster Pass, der etwas geändert hat</translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <translation>%1 · %2 von %3</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>final insns</source>
        <translation>endgültige Insns</translation>
    </message>
    <message>
        <source>from the front end</source>
        <translation>vom Frontend</translation>
    </message>
    <message>
        <source>GCC has not built the graph yet.</source>
        <translation>GCC hat den Graphen noch nicht aufgebaut.</translation>
    </message>
    <message>
        <source>This graph is too large for the page.</source>
        <translation>Dieser Graph ist zu groß für die Seite.</translation>
    </message>
    <message>
        <source>a sure link</source>
        <translation>eine sichere Verknüpfung</translation>
    </message>
    <message>
        <source>a guess</source>
        <translation>eine Vermutung</translation>
    </message>
    <message>
        <source>Click any code to see its links. ← → step through the passes that changed something, and with Shift through all.</source>
        <translation>Klicken Sie auf Code, um seine Verknüpfungen zu sehen. ← → geht durch die Pässe, die etwas geändert haben, mit Umschalt durch alle.</translation>
    </message>
    <message>
        <source>This browser is too old for this page.</source>
        <translation>Dieser Browser ist zu alt für diese Seite.</translation>
    </message>
    <message>
        <source>This page needs JavaScript.</source>
        <translation>Diese Seite braucht JavaScript.</translation>
    </message>
    <message>
        <source>This function has %1 statements after %2, and a handout holds at most %3.</source>
        <translation>Diese Funktion hat nach %2 %1 Anweisungen, und ein Handout fasst höchstens %3.</translation>
    </message>
    <message>
        <source>This pane has %1 rows, and a picture holds at most %2.</source>
        <translation>Dieser Bereich hat %1 Zeilen, und ein Bild fasst höchstens %2.</translation>
    </message>
    <message>
        <source>Only gimple and rtl have blocks and loops.</source>
        <translation>Nur gimple und rtl haben Blöcke und Schleifen.</translation>
    </message>
    <message>
        <source>Only gimple and rtl have added, removed and changed lines.</source>
        <translation>Nur gimple und rtl haben hinzugefügte, entfernte und geänderte Zeilen.</translation>
    </message>
    <message>
        <source>Only source, gimple, rtl, assembly, stage and frontEnd have lit lines.</source>
        <translation>Nur source, gimple, rtl, assembly, stage und frontEnd haben hervorgehobene Zeilen.</translation>
    </message>
    <message>
        <source>Only gimple, rtl, graph and log depend on the pass.</source>
        <translation>Nur gimple, rtl, graph und log hängen vom Pass ab.</translation>
    </message>
    <message>
        <source>A check cannot look at %1, only at these: %2.</source>
        <translation>Eine Prüfung kann nicht %1 ansehen, nur diese: %2.</translation>
    </message>
    <message>
        <source>This is not a check. One looks like this: %1</source>
        <translation>Das ist keine Prüfung. Eine sieht so aus: %1</translation>
    </message>
    <message>
        <source>This pattern matches every line, so it checks nothing.</source>
        <translation>Dieses Muster passt auf jede Zeile und prüft daher nichts.</translation>
    </message>
    <message>
        <source>This does not hold: %1</source>
        <translation>Das trifft nicht zu: %1</translation>
    </message>
    <message>
        <source>GCC compiled no function of this program.</source>
        <translation>GCC hat keine Funktion dieses Programms kompiliert.</translation>
    </message>
    <message>
        <source>%1 names no function of the program, or several.</source>
        <translation>%1 bezeichnet keine Funktion des Programms, oder mehrere.</translation>
    </message>
    <message>
        <source>This step needs the compiler %1, which is not installed. On Debian and Ubuntu, install the package %2.</source>
        <translation>Dieser Schritt braucht den Compiler %1, der nicht installiert ist. Installieren Sie unter Debian und Ubuntu das Paket %2.</translation>
    </message>
    <message>
        <source>This lesson describes code for %1, but your GCC makes code for %2. The RTL and the assembly will differ from the text.</source>
        <translation>Diese Lektion beschreibt Code für %1, aber Ihr GCC erzeugt Code für %2. RTL und Assemblercode werden vom Text abweichen.</translation>
    </message>
    <message>
        <source>This lesson was written for GCC %1, and this is GCC %2. Names, numbers and some results can differ from the text.</source>
        <translation>Diese Lektion wurde für GCC %1 geschrieben, und dies ist GCC %2. Namen, Nummern und manche Ergebnisse können vom Text abweichen.</translation>
    </message>
    <message>
        <source>%1 is none of these: %2.</source>
        <translation>%1 ist keines von diesen: %2.</translation>
    </message>
    <message>
        <source>There is no pane “%1”. There are these: %2.</source>
        <translation>Es gibt keinen Bereich „%1“. Es gibt diese: %2.</translation>
    </message>
    <message>
        <source>The pane %1 is named twice.</source>
        <translation>Der Bereich %1 wird zweimal genannt.</translation>
    </message>
    <message>
        <source>A selection looks like one of these: %1</source>
        <translation>Eine Auswahl sieht wie eine von diesen aus: %1</translation>
    </message>
    <message>
        <source>There is no setting %1. There are these: %2.</source>
        <translation>Es gibt keine Einstellung %1. Es gibt diese: %2.</translation>
    </message>
    <message>
        <source>There are no lines there to check.</source>
        <translation>Dort gibt es keine Zeilen zu prüfen.</translation>
    </message>
    <message>
        <source>The program has nothing to select in line %1.</source>
        <translation>In Zeile %1 des Programms gibt es nichts auszuwählen.</translation>
    </message>
    <message>
        <source>To be selected, %1 must be in the program exactly once.</source>
        <translation>Um ausgewählt zu werden, muss %1 genau einmal im Programm vorkommen.</translation>
    </message>
    <message>
        <source>The selected line has no name %1 to mark.</source>
        <translation>Die ausgewählte Zeile enthält keinen Namen %1 zum Markieren.</translation>
    </message>
    <message>
        <source>There is no line like %1 to select.</source>
        <translation>Es gibt keine Zeile wie %1 zum Auswählen.</translation>
    </message>
    <message>
        <source>Nothing is lit, because this page selects nothing.</source>
        <translation>Nichts ist hervorgehoben, weil diese Seite nichts auswählt.</translation>
    </message>
    <message>
        <source>%1 could not be started: %2.</source>
        <translation>%1 konnte nicht gestartet werden: %2.</translation>
    </message>
    <message>
        <source>%1 ended with status %2.</source>
        <translation>%1 endete mit Status %2.</translation>
    </message>
    <message>
        <source>%1 crashed or was killed.</source>
        <translation>%1 ist abgestürzt oder wurde beendet.</translation>
    </message>
    <message>
        <source>%1 was stopped after %2 s without finishing.</source>
        <translation>%1 wurde nach %2 s gestoppt, ohne fertig zu sein.</translation>
    </message>
    <message>
        <source>%1 was stopped after printing more than %2 MB.</source>
        <translation>%1 wurde nach mehr als %2 MB Ausgabe gestoppt.</translation>
    </message>
    <message>
        <source>%1 was cancelled.</source>
        <translation>%1 wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The flags have a %1 that is never closed.</source>
        <translation>Die Optionen enthalten ein %1, das nie geschlossen wird.</translation>
    </message>
    <message>
        <source>With %1, GCC compiles nothing. Remove that flag.</source>
        <translation>Mit %1 kompiliert GCC nichts. Entfernen Sie diese Option.</translation>
    </message>
    <message>
        <source>The flag %1 needs a value after it.</source>
        <translation>Auf die Option %1 muss ein Wert folgen.</translation>
    </message>
    <message>
        <source>With %1, GCC optimizes when linking and makes no code for one file. Add -fno-lto to see the code without it.</source>
        <translation>Mit %1 optimiert GCC beim Linken und erzeugt für eine einzelne Datei keinen Code. Fügen Sie -fno-lto hinzu, um den Code ohne dies zu sehen.</translation>
    </message>
    <message>
        <source>The ending of %1 does not say what language it is in. Add -x c or -x c++ to the flags.</source>
        <translation>Die Endung von %1 verrät nicht die Sprache. Fügen Sie den Optionen -x c oder -x c++ hinzu.</translation>
    </message>
    <message>
        <source>The text could not be written to %1. Is the disk full?</source>
        <translation>Der Text konnte nicht nach %1 geschrieben werden. Ist der Datenträger voll?</translation>
    </message>
    <message>
        <source>GCC is dumping every function, which is slow, because a build folder has no plugin headers.</source>
        <translation>GCC schreibt Dumps für jede Funktion, was langsam ist, weil ein Build-Ordner keine Plugin-Header hat.</translation>
    </message>
    <message>
        <source>GCC is dumping every function, which is slow. Install the package %1 to speed this up.</source>
        <translation>GCC schreibt Dumps für jede Funktion, was langsam ist. Installieren Sie das Paket %1, damit es schneller geht.</translation>
    </message>
    <message>
        <source>GCC is dumping every function, which is slow, because Gimlet&apos;s plugin could not be built: %1</source>
        <translation>GCC schreibt Dumps für jede Funktion, was langsam ist, weil Gimlets Plugin nicht erstellt werden konnte: %1</translation>
    </message>
    <message>
        <source>The entry for %1 in %2 has no command that can be read.</source>
        <translation>Der Eintrag für %1 in %2 hat kein lesbares Kommando.</translation>
    </message>
    <message>
        <source>%1 compiles %2 in the folder %3, which does not exist.</source>
        <translation>%1 kompiliert %2 im Ordner %3, den es nicht gibt.</translation>
    </message>
    <message>
        <source>%1 could not be read.</source>
        <translation>%1 konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB.</source>
        <translation>%1 ist größer als %2 MB.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON, at line %2: %3.</source>
        <translation>%1 ist kein gültiges JSON, in Zeile %2: %3.</translation>
    </message>
    <message>
        <source>%1 is not a list of compile commands.</source>
        <translation>%1 ist keine Liste von Kompilierkommandos.</translation>
    </message>
    <message>
        <source>%1 has no entry for %2.</source>
        <translation>%1 hat keinen Eintrag für %2.</translation>
    </message>
    <message>
        <source>The driver did not say what it runs. %1</source>
        <translation>Der Treiber hat nicht gesagt, was er ausführt. %1</translation>
    </message>
    <message>
        <source>%1 It is part of binutils.</source>
        <translation>%1 Es gehört zu binutils.</translation>
    </message>
    <message>
        <source>%1 is not a GCC build folder: it has no xgcc and no gcc/xgcc.</source>
        <translation>%1 ist kein GCC-Build-Ordner: Er enthält weder xgcc noch gcc/xgcc.</translation>
    </message>
    <message>
        <source>The compiler %1 was not found. Install GCC (on Debian, the packages gcc and g++), or name another compiler.</source>
        <translation>Der Compiler %1 wurde nicht gefunden. Installieren Sie GCC (unter Debian die Pakete gcc und g++), oder nennen Sie einen anderen Compiler.</translation>
    </message>
    <message>
        <source>%1 is Clang. Gimlet reads GCC&apos;s dumps, so it needs GCC.</source>
        <translation>%1 ist Clang. Gimlet liest die Dumps von GCC und braucht daher GCC.</translation>
    </message>
    <message>
        <source>%1 is not GCC.</source>
        <translation>%1 ist nicht GCC.</translation>
    </message>
    <message>
        <source>%1 is GCC %2. Gimlet needs GCC 11 or later.</source>
        <translation>%1 ist GCC %2. Gimlet braucht GCC 11 oder neuer.</translation>
    </message>
    <message>
        <source>%1, bundled</source>
        <translation>%1, mitgeliefert</translation>
    </message>
    <message>
        <source>%1, build folder</source>
        <translation>%1, Build-Ordner</translation>
    </message>
    <message>
        <source>%1 cannot compile this language. Only %2 can, and only for this machine.</source>
        <translation>%1 kann diese Sprache nicht kompilieren. Das kann nur %2, und nur für diesen Rechner.</translation>
    </message>
    <message>
        <source>What it refers to differs.</source>
        <translation>Worauf es verweist, ist verschieden.</translation>
    </message>
    <message>
        <source>against the other build</source>
        <translation>gegenüber dem anderen Build</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>gegenüber %1</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>verschoben</translation>
    </message>
    <message>
        <source>moved to bb %1</source>
        <translation>nach bb %1 verschoben</translation>
    </message>
    <message>
        <source>moved from bb %1</source>
        <translation>aus bb %1 verschoben</translation>
    </message>
    <message>
        <source>copied as %1</source>
        <translation>kopiert als %1</translation>
    </message>
    <message>
        <source>a copy of %1</source>
        <translation>eine Kopie von %1</translation>
    </message>
    <message>
        <source>merged into %1</source>
        <translation>in %1 aufgegangen</translation>
    </message>
    <message>
        <source>merged from %1</source>
        <translation>zusammengeführt aus %1</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>jetzt %1</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>war %1</translation>
    </message>
    <message>
        <source>the build without %1</source>
        <translation>dem Build ohne %1</translation>
    </message>
    <message>
        <source>the earlier source (%1)</source>
        <translation>dem früheren Quelltext (%1)</translation>
    </message>
    <message>
        <source>The two are the same at every pass.</source>
        <translation>Beide sind in jedem Pass gleich.</translation>
    </message>
    <message>
        <source>The two are the same at every pass, but their assembly differs.</source>
        <translation>Beide sind in jedem Pass gleich, aber ihr Assemblercode unterscheidet sich.</translation>
    </message>
    <message>
        <source>They part at %1, but end in the same assembly.</source>
        <translation>Sie trennen sich bei %1, enden aber im selben Assemblercode.</translation>
    </message>
    <message>
        <source>They part at %1.</source>
        <translation>Sie trennen sich bei %1.</translation>
    </message>
    <message>
        <source>The other build failed. %1</source>
        <translation>Der andere Build ist fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>The other build, %1, has no function %2.</source>
        <translation>Im anderen Build, %1, gibt es keine Funktion %2.</translation>
    </message>
    <message>
        <source>GCC wrote %1 without running its passes.</source>
        <translation>GCC hat %1 geschrieben, ohne seine Pässe auszuführen.</translation>
    </message>
    <message>
        <source>The compile was cancelled.</source>
        <translation>Das Kompilieren wurde abgebrochen.</translation>
    </message>
    <message>
        <source>GCC crashed: %1</source>
        <translation>GCC ist abgestürzt: %1</translation>
    </message>
    <message>
        <source>GCC reported an error: %1</source>
        <translation>GCC hat einen Fehler gemeldet: %1</translation>
    </message>
    <message>
        <source>to the source (%1 is not here, or is newer than its dumps)</source>
        <translation>zum Quelltext (%1 fehlt oder ist neuer als seine Dumps)</translation>
    </message>
    <message>
        <source>from GIMPLE to the source (no -lineno)</source>
        <translation>von GIMPLE zum Quelltext (kein -lineno)</translation>
    </message>
    <message>
        <source>from GIMPLE to RTL (no -fdump-rtl-all-details)</source>
        <translation>von GIMPLE zu RTL (kein -fdump-rtl-all-details)</translation>
    </message>
    <message>
        <source>to the assembly (there is no .s file)</source>
        <translation>zum Assemblercode (es gibt keine .s-Datei)</translation>
    </message>
    <message>
        <source>from RTL to the assembly (that takes -dp and -fdump-rtl-final)</source>
        <translation>von RTL zum Assemblercode (das braucht -dp und -fdump-rtl-final)</translation>
    </message>
    <message>
        <source>from inlined code to its calls</source>
        <translation>von eingebettetem Code zu seinen Aufrufen</translation>
    </message>
    <message>
        <source>These dumps were made elsewhere, and lack the links %1.</source>
        <translation>Diese Dumps wurden anderswo erzeugt, und ihnen fehlen die Verknüpfungen %1.</translation>
    </message>
    <message>
        <source>%1 is not a source file, and has none of GCC&apos;s dumps in it.</source>
        <translation>%1 ist keine Quelldatei und enthält keine Dumps von GCC.</translation>
    </message>
    <message>
        <source>%1 has the dumps of several files: %2. Open any one dump of the file that you mean.</source>
        <translation>%1 enthält die Dumps mehrerer Dateien: %2. Öffnen Sie irgendeinen Dump der gewünschten Datei.</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Syntax Tree</source>
        <translation>Syntaxbaum</translation>
    </message>
    <message>
        <source>Handed to GCC</source>
        <translation>An GCC übergeben</translation>
    </message>
    <message>
        <source>tree-sitter&apos;s tree of the text as written, not GCC&apos;s</source>
        <translation>der Baum von tree-sitter für den geschriebenen Text, nicht der von GCC</translation>
    </message>
    <message>
        <source>from the lexer of %1</source>
        <translation>vom Lexer von %1</translation>
    </message>
    <message>
        <source>from the parser of %1</source>
        <translation>vom Parser von %1</translation>
    </message>
    <message>
        <source>what %1 built with libgccjit</source>
        <translation>was %1 mit libgccjit aufgebaut hat</translation>
    </message>
    <message>
        <source>From headers (%1)</source>
        <translation>Aus Headern (%1)</translation>
    </message>
    <message>
        <source>deleting</source>
        <translation>löschend</translation>
    </message>
    <message>
        <source>merged</source>
        <translation>zusammengeführt</translation>
    </message>
    <message>
        <source>inlined</source>
        <translation>eingebettet</translation>
    </message>
    <message>
        <source>no code</source>
        <translation>kein Code</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>ersetzt</translation>
    </message>
    <message>
        <source>throws</source>
        <translation>wirft</translation>
    </message>
    <message>
        <source>tail call</source>
        <translation>Endaufruf</translation>
    </message>
    <message>
        <source>fake</source>
        <translation>unecht</translation>
    </message>
    <message>
        <source>abnormal</source>
        <translation>abnormal</translation>
    </message>
    <message>
        <source>true</source>
        <translation>wahr</translation>
    </message>
    <message>
        <source>false</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>falls</source>
        <translation>fällt durch</translation>
    </message>
    <message>
        <source>jumps</source>
        <translation>springt</translation>
    </message>
    <message>
        <source>the other&apos;s</source>
        <translation>des anderen</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>%1: loop depth %2, dominated by %3</source>
        <translation>%1: Schleifentiefe %2, dominiert von %3</translation>
    </message>
    <message>
        <source>printed</source>
        <translation>ausgegeben</translation>
    </message>
    <message>
        <source>source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>written at</source>
        <translation>geschrieben in</translation>
    </message>
    <message>
        <source>called at</source>
        <translation>aufgerufen in</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, in %2</translation>
    </message>
    <message>
        <source>A guess: at some pass, only the source position agreed.</source>
        <translation>Eine Vermutung: In einem Pass stimmte nur die Quelltextposition überein.</translation>
    </message>
    <message>
        <source>the other&apos;s %1</source>
        <translation>%1 des anderen</translation>
    </message>
    <message>
        <source>loop header</source>
        <translation>Schleifenkopf</translation>
    </message>
    <message>
        <source>only here</source>
        <translation>nur hier</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>The exploration&apos;s headers could not be unpacked in %1. Their names may clash, or the disk may be full.</source>
        <translation>Die Header der Erkundung konnten nicht in %1 entpackt werden. Vielleicht kollidieren ihre Namen, oder der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>The compiler %1, which this exploration names, is not installed here.</source>
        <translation>Der Compiler %1, den diese Erkundung nennt, ist hier nicht installiert.</translation>
    </message>
    <message>
        <source>This exploration was saved with GCC %1 for %2, and is shown with GCC %3 for %4. The passes and the code may differ.</source>
        <translation>Diese Erkundung wurde mit GCC %1 für %2 gespeichert und wird mit GCC %3 für %4 gezeigt. Pässe und Code können abweichen.</translation>
    </message>
    <message>
        <source>%1 has the same version and target, and stands in for it.</source>
        <translation>%1 hat dieselbe Version und dasselbe Ziel und springt dafür ein.</translation>
    </message>
    <message>
        <source>optimized</source>
        <translation>optimiert</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>verpasst</translation>
    </message>
    <message>
        <source>note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>No instruction comes from line %1, so its breakpoint cannot stop the program.</source>
        <translation>Aus Zeile %1 stammt kein Befehl, daher kann ihr Haltepunkt das Programm nicht anhalten.</translation>
    </message>
    <message>
        <source>Its field &quot;%1&quot; is missing or wrong.</source>
        <translation>Ihr Feld &quot;%1&quot; fehlt oder ist falsch.</translation>
    </message>
    <message>
        <source>The name %1 leads out of the exploration.</source>
        <translation>Der Name %1 führt aus der Erkundung hinaus.</translation>
    </message>
    <message>
        <source>It has more than %1 headers.</source>
        <translation>Sie hat mehr als %1 Header.</translation>
    </message>
    <message>
        <source>The header %1 is not text.</source>
        <translation>Der Header %1 ist kein Text.</translation>
    </message>
    <message>
        <source>It has more than %1 flags.</source>
        <translation>Sie hat mehr als %1 Optionen.</translation>
    </message>
    <message>
        <source>This exploration cannot be saved. %1</source>
        <translation>Diese Erkundung kann nicht gespeichert werden. %1</translation>
    </message>
    <message>
        <source>This exploration would be larger than the %1 MB that Gimlet opens.</source>
        <translation>Diese Erkundung wäre größer als die %1 MB, die Gimlet öffnet.</translation>
    </message>
    <message>
        <source>%1 is damaged or cut short, at line %2: %3.</source>
        <translation>%1 ist beschädigt oder abgeschnitten, in Zeile %2: %3.</translation>
    </message>
    <message>
        <source>%1 is not a saved exploration.</source>
        <translation>%1 ist keine gespeicherte Erkundung.</translation>
    </message>
    <message>
        <source>%1 is in version %2 of the format, and this Gimlet reads up to version %3. Open it with a newer Gimlet.</source>
        <translation>%1 hat Version %2 des Formats, und dieses Gimlet liest bis Version %3. Öffnen Sie die Datei mit einem neueren Gimlet.</translation>
    </message>
    <message>
        <source>%1 cannot be opened. %2</source>
        <translation>%1 kann nicht geöffnet werden. %2</translation>
    </message>
    <message>
        <source>function from a header</source>
        <translation>Funktion aus einem Header</translation>
    </message>
    <message>
        <source>function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>%1 is not a source file.</source>
        <translation>%1 ist keine Quelldatei.</translation>
    </message>
    <message>
        <source>%1 is larger than the %2 MB that Gimlet opens.</source>
        <translation>%1 ist größer als die %2 MB, die Gimlet öffnet.</translation>
    </message>
    <message>
        <source>%1 could not be read: %2.</source>
        <translation>%1 konnte nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>%1 konnte nicht gespeichert werden: %2.</translation>
    </message>
    <message>
        <source>%1 is what the export is made from. Choose another name.</source>
        <translation>Aus %1 wird der Export erzeugt. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The driver runs this, to make %1 from %2</source>
        <translation>Der Treiber führt dies aus, um %1 aus %2 zu erzeugen</translation>
    </message>
    <message>
        <source>To see the passes, Gimlet adds these flags and, where it can, its plugin. They change no instruction</source>
        <translation>Um die Pässe zu sehen, fügt Gimlet diese Optionen und, wo möglich, sein Plugin hinzu. Sie ändern keinen Befehl</translation>
    </message>
    <message numerus="yes">
        <source>%1 %2 · %n line(s)</source>
        <translation>
            <numerusform>%1 %2 · %n Zeile</numerusform>
            <numerusform>%1 %2 · %n Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Written as: %1</source>
        <translation>Geschrieben als: %1</translation>
    </message>
    <message>
        <source>before  %1</source>
        <translation>vorher  %1</translation>
    </message>
    <message>
        <source>after   %1</source>
        <translation>nachher %1</translation>
    </message>
    <message>
        <source>No program was made</source>
        <translation>Es wurde kein Programm erzeugt</translation>
    </message>
    <message>
        <source>%1 has no function main, which the start files call.</source>
        <translation>%1 hat keine Funktion main, die von den Startdateien aufgerufen wird.</translation>
    </message>
    <message>
        <source>That is as it should be for a part of a program. Add a main to see it linked.</source>
        <translation>Für einen Teil eines Programms ist das richtig so. Fügen Sie ein main hinzu, um es gelinkt zu sehen.</translation>
    </message>
    <message>
        <source>nothing supplies it: another file or a library is needed</source>
        <translation>nichts liefert es: eine weitere Datei oder Bibliothek wird gebraucht</translation>
    </message>
    <message>
        <source>the linker itself, or nothing needs it</source>
        <translation>der Linker selbst, oder nichts braucht es</translation>
    </message>
    <message>
        <source>Who supplies each undefined symbol</source>
        <translation>Wer jedes undefinierte Symbol liefert</translation>
    </message>
    <message>
        <source>Addresses that were filled in, in %1</source>
        <translation>Eingetragene Adressen in %1</translation>
    </message>
    <message>
        <source>Start files and libraries, in the order in which they are read</source>
        <translation>Startdateien und Bibliotheken in der Reihenfolge, in der sie gelesen werden</translation>
    </message>
    <message>
        <source>Addresses within their sections, and bytes</source>
        <translation>Adressen innerhalb ihrer Sektionen, und Bytes</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Sektionen</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>Relocations that are still open</source>
        <translation>Noch offene Relokationen</translation>
    </message>
    <message>
        <source>Preprocess</source>
        <translation>Präprozessor</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>Kompilieren</translation>
    </message>
    <message>
        <source>Assemble</source>
        <translation>Assemblieren</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Linken</translation>
    </message>
    <message>
        <source>The driver runs no program of its own for this stage of this file.</source>
        <translation>Für diese Stufe dieser Datei führt der Treiber kein eigenes Programm aus.</translation>
    </message>
    <message>
        <source>The stage failed</source>
        <translation>Die Stufe ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>spilled to memory</source>
        <translation>in den Speicher ausgelagert</translation>
    </message>
    <message>
        <source>reloaded from memory</source>
        <translation>aus dem Speicher nachgeladen</translation>
    </message>
    <message>
        <source>given registers</source>
        <translation>Register zugeteilt</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>kopiert</translation>
    </message>
    <message>
        <source>created</source>
        <translation>erzeugt</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>merged into insn %1</source>
        <translation>in Insn %1 aufgegangen</translation>
    </message>
    <message>
        <source>put into SSA form</source>
        <translation>in SSA-Form gebracht</translation>
    </message>
    <message>
        <source>expanded</source>
        <translation>expandiert</translation>
    </message>
    <message>
        <source>inlined here</source>
        <translation>hier eingebettet</translation>
    </message>
    <message>
        <source>hoisted out of a loop</source>
        <translation>vor eine Schleife gezogen</translation>
    </message>
    <message>
        <source>moved out of a loop</source>
        <translation>aus einer Schleife verschoben</translation>
    </message>
    <message>
        <source>made a tail call</source>
        <translation>zum Endaufruf gemacht</translation>
    </message>
    <message>
        <source>Exact link: GCC expanded the statement into this insn.</source>
        <translation>Exakte Verknüpfung: GCC hat die Anweisung zu dieser Insn expandiert.</translation>
    </message>
    <message>
        <source>Linked through a pass&apos;s log: split, merged, copied or reloaded.</source>
        <translation>Verknüpft über das Protokoll eines Passes: geteilt, zusammengeführt, kopiert oder nachgeladen.</translation>
    </message>
    <message>
        <source>Made by GCC: %1.</source>
        <translation>Von GCC erzeugt: %1.</translation>
    </message>
    <message>
        <source>A guess: only the source position agrees.</source>
        <translation>Eine Vermutung: Nur die Quelltextposition stimmt überein.</translation>
    </message>
    <message>
        <source>No statement is known for this.</source>
        <translation>Hierfür ist keine Anweisung bekannt.</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>GIMPLE, early</source>
        <translation>GIMPLE, früh</translation>
    </message>
    <message>
        <source>takes over the parameters</source>
        <translation>übernimmt die Parameter</translation>
    </message>
    <message>
        <source>hands back the result</source>
        <translation>gibt das Ergebnis zurück</translation>
    </message>
    <message>
        <source>prologue or epilogue</source>
        <translation>Prolog oder Epilog</translation>
    </message>
    <message>
        <source>a copy for a PHI</source>
        <translation>eine Kopie für ein PHI</translation>
    </message>
    <message>
        <source>a copy between registers</source>
        <translation>eine Kopie zwischen Registern</translation>
    </message>
    <message>
        <source>saves or restores a register</source>
        <translation>sichert ein Register oder stellt es wieder her</translation>
    </message>
    <message>
        <source>a jump between blocks</source>
        <translation>ein Sprung zwischen Blöcken</translation>
    </message>
    <message>
        <source>a no-op that marks a place</source>
        <translation>ein Leerbefehl, der eine Stelle markiert</translation>
    </message>
    <message numerus="yes">
        <source>%n added</source>
        <translation>
            <numerusform>%n hinzugefügt</numerusform>
            <numerusform>%n hinzugefügt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed</source>
        <translation>
            <numerusform>%n geändert</numerusform>
            <numerusform>%n geändert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n removed</source>
        <translation>
            <numerusform>%n entfernt</numerusform>
            <numerusform>%n entfernt</numerusform>
        </translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Keine Änderung</translation>
    </message>
    <message>
        <source>Only blocks or edges changed</source>
        <translation>Nur Blöcke oder Kanten geändert</translation>
    </message>
    <message>
        <source>First form</source>
        <translation>Erste Form</translation>
    </message>
    <message>
        <source>The dumps came without their assembly.</source>
        <translation>Die Dumps kamen ohne ihren Assemblercode.</translation>
    </message>
    <message>
        <source>GCC wrote %1 directly, without running its passes.</source>
        <translation>GCC hat %1 direkt geschrieben, ohne seine Pässe auszuführen.</translation>
    </message>
    <message>
        <source>GCC crashed before it wrote the assembly.</source>
        <translation>GCC ist abgestürzt, bevor es den Assemblercode schrieb.</translation>
    </message>
    <message>
        <source>%1 was merged with %2, which is identical.</source>
        <translation>%1 wurde mit der identischen Funktion %2 zusammengeführt.</translation>
    </message>
    <message>
        <source>%1 has no code of its own: GCC replaced it by a clone or a part.</source>
        <translation>%1 hat keinen eigenen Code: GCC hat sie durch einen Klon oder einen Teil ersetzt.</translation>
    </message>
    <message>
        <source>%1 has no code of its own: it was inlined into its callers.</source>
        <translation>%1 hat keinen eigenen Code: Sie wurde in ihre Aufrufer eingebettet.</translation>
    </message>
    <message>
        <source>%1 has no code in this file: nothing here needed it in the end.</source>
        <translation>%1 hat in dieser Datei keinen Code: Am Ende wurde sie hier nicht gebraucht.</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weitere</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Controlled by %1.</source>
        <translation>Gesteuert durch %1.</translation>
    </message>
    <message>
        <source>Insns: %1</source>
        <translation>Insns: %1</translation>
    </message>
    <message>
        <source>Statements: %1</source>
        <translation>Anweisungen: %1</translation>
    </message>
    <message>
        <source>%1 · Blocks: %2</source>
        <translation>%1 · Blöcke: %2</translation>
    </message>
    <message>
        <source>No pass %1 visited this function.</source>
        <translation>Kein Pass %1 hat diese Funktion besucht.</translation>
    </message>
    <message>
        <source>Several passes are called %1.</source>
        <translation>Mehrere Pässe heißen %1.</translation>
    </message>
    <message>
        <source>%1 Choose one of: %2.</source>
        <translation>%1 Wählen Sie einen von: %2.</translation>
    </message>
    <message>
        <source>That takes the source and a compiler, but these are dumps that were made elsewhere.</source>
        <translation>Dazu braucht es Quelltext und Compiler, aber dies sind anderswo erzeugte Dumps.</translation>
    </message>
    <message>
        <source>These dumps name no function.</source>
        <translation>Diese Dumps nennen keine Funktion.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>%1 has no function that GCC compiles. Unused static and inline functions get no code.</source>
        <translation>%1 hat keine Funktion, die GCC kompiliert. Unbenutzte static- und inline-Funktionen erhalten keinen Code.</translation>
    </message>
    <message>
        <source>inlined with %1 at %2</source>
        <translation>mit %1 bei %2 eingebettet</translation>
    </message>
    <message>
        <source>GCC gave this statement no source position.</source>
        <translation>GCC hat dieser Anweisung keine Quelltextposition gegeben.</translation>
    </message>
    <message>
        <source>It has no function main.</source>
        <translation>Es hat keine Funktion main.</translation>
    </message>
    <message>
        <source>Nothing defines %1. The runtime of mrmr16 has putchar, puts, exit, abort, memcpy, memmove, memset, memcmp and strlen.</source>
        <translation>Nichts definiert %1. Die Laufzeitbibliothek von mrmr16 hat putchar, puts, exit, abort, memcpy, memmove, memset, memcmp und strlen.</translation>
    </message>
    <message>
        <source>The simulator does not understand the line “%1”.</source>
        <translation>Der Simulator versteht die Zeile „%1“ nicht.</translation>
    </message>
    <message>
        <source>The runtime of mrmr16 calls no constructors or destructors.</source>
        <translation>Die Laufzeitbibliothek von mrmr16 ruft keine Konstruktoren oder Destruktoren auf.</translation>
    </message>
    <message>
        <source>Its code and data do not fit in the 64 KB of mrmr16.</source>
        <translation>Code und Daten passen nicht in die 64 KB von mrmr16.</translation>
    </message>
    <message>
        <source>It divided by zero.</source>
        <translation>Es hat durch null geteilt.</translation>
    </message>
    <message>
        <source>It went to the address %1, where no instruction is.</source>
        <translation>Es sprang zur Adresse %1, an der kein Befehl steht.</translation>
    </message>
    <message>
        <source>It used the address %1, where no memory is.</source>
        <translation>Es benutzte die Adresse %1, an der kein Speicher ist.</translation>
    </message>
    <message>
        <source>It used its code at the address %1 as data.</source>
        <translation>Es benutzte seinen Code an der Adresse %1 als Daten.</translation>
    </message>
    <message>
        <source>It used a word at the odd address %1.</source>
        <translation>Es benutzte ein Wort an der ungeraden Adresse %1.</translation>
    </message>
    <message>
        <source>Its stack has used up the memory.</source>
        <translation>Sein Stack hat den Speicher aufgebraucht.</translation>
    </message>
    <message>
        <source>It called abort.</source>
        <translation>Es hat abort aufgerufen.</translation>
    </message>
    <message>
        <source>It wrote to a constant, at the address %1.</source>
        <translation>Es schrieb in eine Konstante, an der Adresse %1.</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1, oder %2</translation>
    </message>
    <message>
        <source>signed %1, unsigned %2</source>
        <translation>mit Vorzeichen %1, ohne %2</translation>
    </message>
    <message>
        <source>The program crashed in %1. %2</source>
        <translation>Das Programm ist in %1 abgestürzt. %2</translation>
    </message>
    <message>
        <source>The program was stopped after %L1 instructions. It may be in an endless loop.</source>
        <translation>Das Programm wurde nach %L1 Befehlen gestoppt. Es steckt vielleicht in einer Endlosschleife.</translation>
    </message>
    <message>
        <source>%1 has no runtime.s beside it.</source>
        <translation>Neben %1 liegt kein runtime.s.</translation>
    </message>
    <message>
        <source>A program for mrmr16 takes no arguments.</source>
        <translation>Ein Programm für mrmr16 nimmt keine Argumente.</translation>
    </message>
    <message>
        <source>The machine description of this build folder could not be indexed: %1</source>
        <translation>Die Maschinenbeschreibung dieses Build-Ordners konnte nicht indiziert werden: %1</translation>
    </message>
    <message>
        <source>The sources of this build folder were not found, so neither was its machine description.</source>
        <translation>Die Quellen dieses Build-Ordners wurden nicht gefunden, und damit auch nicht seine Maschinenbeschreibung.</translation>
    </message>
    <message>
        <source>%1 has changed since this compiler was built. Build it again to see its patterns.</source>
        <translation>%1 wurde geändert, seit dieser Compiler erstellt wurde. Erstellen Sie ihn neu, um seine Muster zu sehen.</translation>
    </message>
    <message>
        <source>No machine descriptions are installed. They come with Gimlet&apos;s packages, and in a checkout the command packaging/quickstart patterns makes them.</source>
        <translation>Es sind keine Maschinenbeschreibungen installiert. Sie kommen mit Gimlets Paketen, und in einer Arbeitskopie erzeugt sie das Kommando packaging/quickstart patterns.</translation>
    </message>
    <message>
        <source>Gimlet has no machine description of GCC %1 for %2. It reads one from a GCC build folder, if you add that as a compiler.</source>
        <translation>Gimlet hat keine Maschinenbeschreibung von GCC %1 für %2. Es liest sie aus einem GCC-Build-Ordner, wenn Sie diesen als Compiler hinzufügen.</translation>
    </message>
    <message>
        <source>the compiler before it was built again</source>
        <translation>dem Compiler vor seiner Neuerstellung</translation>
    </message>
    <message>
        <source>Printed as</source>
        <translation>Ausgegeben als</translation>
    </message>
    <message>
        <source>The pass %1 made it with the %2 at %3</source>
        <translation>Der Pass %1 hat sie mit dem %2 bei %3 erzeugt</translation>
    </message>
    <message>
        <source>The pass %1 will replace it with the %2 at %3</source>
        <translation>Der Pass %1 wird sie mithilfe des %2 bei %3 ersetzen</translation>
    </message>
    <message>
        <source>Operands, their predicates and constraints. GCC chose alternative %1</source>
        <translation>Operanden, ihre Prädikate und Constraints. GCC wählte Alternative %1</translation>
    </message>
    <message>
        <source>Operands, their predicates and constraints</source>
        <translation>Operanden, ihre Prädikate und Constraints</translation>
    </message>
    <message>
        <source>Output template: C++ that returns the text</source>
        <translation>Ausgabevorlage: C++, das den Text liefert</translation>
    </message>
    <message>
        <source>Output template</source>
        <translation>Ausgabevorlage</translation>
    </message>
    <message>
        <source>%1, with its iterators resolved</source>
        <translation>%1, mit aufgelösten Iteratoren</translation>
    </message>
    <message>
        <source>As it is written at %1</source>
        <translation>Wie es bei %1 steht</translation>
    </message>
    <message>
        <source>At this pass the insn has no pattern. GCC finds them in vregs and after each change; a use, a clobber or an asm needs none.</source>
        <translation>In diesem Pass hat die Insn kein Muster. GCC sucht sie in vregs und nach jeder Änderung; ein use, clobber oder asm braucht keines.</translation>
    </message>
    <message>
        <source>The machine description that Gimlet has does not agree with this compiler, so it is not shown.</source>
        <translation>Gimlets Maschinenbeschreibung passt nicht zu diesem Compiler und wird daher nicht gezeigt.</translation>
    </message>
    <message>
        <source>The compiler for mrmr16 is not installed. It comes with Gimlet&apos;s packages, and in a checkout the command packaging/quickstart mrmr16 builds it.</source>
        <translation>Der Compiler für mrmr16 ist nicht installiert. Er kommt mit Gimlets Paketen, und in einer Arbeitskopie erstellt ihn das Kommando packaging/quickstart mrmr16.</translation>
    </message>
    <message>
        <source>mrmr16 has no assembler, since its encodings are unknown. The simulator runs the text.</source>
        <translation>mrmr16 hat keinen Assembler, da seine Kodierungen unbekannt sind. Der Simulator führt den Text aus.</translation>
    </message>
    <message>
        <source>mrmr16 has no linker. The simulator adds the runtime and gives each label its address.</source>
        <translation>mrmr16 hat keinen Linker. Der Simulator fügt die Laufzeitbibliothek hinzu und gibt jeder Marke ihre Adresse.</translation>
    </message>
    <message>
        <source>The settings were damaged. Gimlet has kept what it could read, and the old file as %1.</source>
        <translation>Die Einstellungen waren beschädigt. Gimlet hat behalten, was lesbar war, und die alte Datei als %1.</translation>
    </message>
    <message>
        <source>%1 was stopped because it had done nothing for %2 s.</source>
        <translation>%1 wurde angehalten, weil es %2 s lang nichts getan hatte.</translation>
    </message>
    <message>
        <source>%1 was stopped because it took more than %2 MB of memory.</source>
        <translation>%1 wurde angehalten, weil es mehr als %2 MB Speicher belegte.</translation>
    </message>
    <message>
        <source>%1 was stopped after writing more than %2 MB.</source>
        <translation>%1 wurde angehalten, nachdem es mehr als %2 MB geschrieben hatte.</translation>
    </message>
    <message>
        <source>Left out, since Gimlet makes its own dumps and writes nothing beside your files: %1.</source>
        <translation>Weggelassen, da Gimlet eigene Dumps erzeugt und nichts neben Ihre Dateien schreibt: %1.</translation>
    </message>
    <message>
        <source>A macro or a template may be expanding without end.</source>
        <translation>Vielleicht wird ein Makro oder ein Template endlos expandiert.</translation>
    </message>
    <message>
        <source>GCC ran out of memory.</source>
        <translation>GCC ist der Speicher ausgegangen.</translation>
    </message>
    <message>
        <source>It was %1.</source>
        <translation>Es war %1.</translation>
    </message>
    <message>
        <source>The program is not paused.</source>
        <translation>Das Programm ist nicht angehalten.</translation>
    </message>
    <message>
        <source>%1 may hold unsaved edits, but this Gimlet cannot read it.</source>
        <translation>%1 enthält vielleicht ungespeicherte Änderungen, aber dieses Gimlet kann die Datei nicht lesen.</translation>
    </message>
</context>
<context>
    <name>Translations</name>
    <message>
        <source>English</source>
        <extracomment>Give the name of your own language, and say that it is model-translated.</extracomment>
        <translation>Deutsch (von einem KI-Modell übersetzt)</translation>
    </message>
    <message>
        <source>Gimlet will use this language from its next start.</source>
        <translation>Gimlet verwendet diese Sprache ab dem nächsten Start.</translation>
    </message>
</context>
<context>
    <name>gimlet::AssemblyPane</name>
    <message>
        <source>Assembly</source>
        <translation>Assembler</translation>
    </message>
    <message>
        <source>AT&amp;T syntax</source>
        <translation>AT&amp;T-Syntax</translation>
    </message>
    <message>
        <source>Intel syntax (-masm=intel)</source>
        <translation>Intel-Syntax (-masm=intel)</translation>
    </message>
    <message>
        <source>&amp;Whole File</source>
        <translation>&amp;Ganze Datei</translation>
    </message>
    <message>
        <source>D&amp;irectives</source>
        <translation>&amp;Direktiven</translation>
    </message>
    <message>
        <source>Demangled &amp;Names</source>
        <translation>&amp;Lesbare Namen</translation>
    </message>
    <message>
        <source>Intel &amp;Syntax</source>
        <translation>&amp;Intel-Syntax</translation>
    </message>
</context>
<context>
    <name>gimlet::AssemblyPresenter</name>
    <message>
        <source>whole file</source>
        <translation>ganze Datei</translation>
    </message>
    <message>
        <source>The rest of the file follows with the plain compile.</source>
        <translation>Der Rest der Datei folgt mit der normalen Kompilierung.</translation>
    </message>
</context>
<context>
    <name>gimlet::BisectDialog</name>
    <message>
        <source>Which Pass Changes the Program?</source>
        <translation>Welcher Pass verändert das Programm?</translation>
    </message>
    <message>
        <source>Gimlet builds and runs the program about twenty times, with more or fewer passes on, and compares its output and its exit status.</source>
        <translation>Gimlet erstellt und startet das Programm etwa zwanzigmal, mit mehr oder weniger Pässen, und vergleicht Ausgabe und Exit-Status.</translation>
    </message>
    <message>
        <source>optional, such as: ./check.sh {}</source>
        <translation>optional, etwa: ./check.sh {}</translation>
    </message>
    <message>
        <source>Run in place of the program. The program&apos;s path stands for {}, or else comes last.</source>
        <translation>Läuft anstelle des Programms. Dessen Pfad ersetzt {} oder steht sonst am Ende.</translation>
    </message>
    <message>
        <source>&amp;Test command</source>
        <translation>&amp;Testkommando</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Run the Program</source>
        <translation>Programm ausführen</translation>
    </message>
    <message>
        <source>Go to the Pass</source>
        <translation>Zum Pass</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
</context>
<context>
    <name>gimlet::Bisector</name>
    <message>
        <source>does not end</source>
        <translation>endet nicht</translation>
    </message>
    <message>
        <source>dies of signal %1 (%2)</source>
        <translation>stirbt an Signal %1 (%2)</translation>
    </message>
    <message>
        <source>ends with status %1</source>
        <translation>endet mit Status %1</translation>
    </message>
    <message>
        <source>prints “%1” and %2</source>
        <translation>gibt „%1“ aus und %2</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weitere</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>The result changes with one of %1. The builds between them failed.</source>
        <translation>Das Ergebnis ändert sich mit einem von %1. Die Builds dazwischen sind fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The result first changes with %1, in %2.</source>
        <translation>Das Ergebnis ändert sich zuerst mit %1, in %2.</translation>
    </message>
    <message>
        <source>The result first changes with %1.</source>
        <translation>Das Ergebnis ändert sich zuerst mit %1.</translation>
    </message>
    <message>
        <source>%1 It may be in any of: %2.</source>
        <translation>%1 Es kann in jeder von diesen liegen: %2.</translation>
    </message>
    <message>
        <source>The result is not repeatable: one build behaved differently from run to run, so no pass can be blamed.</source>
        <translation>Das Ergebnis ist nicht wiederholbar: Ein Build verhielt sich von Lauf zu Lauf anders, daher kann kein Pass beschuldigt werden.</translation>
    </message>
    <message>
        <source>Its standard output and its exit status do not differ: with all optional passes and with none, it %1.</source>
        <translation>Standardausgabe und Exit-Status sind mit allen optionalen Pässen und ohne sie gleich: Es %1.</translation>
    </message>
    <message>
        <source>Before, it %1.</source>
        <translation>Vorher: Es %1.</translation>
    </message>
    <message>
        <source>After, it %1.</source>
        <translation>Nachher: Es %1.</translation>
    </message>
    <message>
        <source>More often than GCC is wrong, the pass has exposed undefined behaviour in the program.</source>
        <translation>Häufiger als ein Fehler von GCC ist, dass der Pass undefiniertes Verhalten im Programm aufgedeckt hat.</translation>
    </message>
    <message numerus="yes">
        <source>It only builds with the first %n optional pass(es) on, so those were not tried.</source>
        <translation>
            <numerusform>Es lässt sich nur mit dem ersten optionalen Pass erstellen, daher wurde dieser nicht geprüft.</numerusform>
            <numerusform>Es lässt sich nur mit den ersten %n optionalen Pässen erstellen, daher wurden diese nicht geprüft.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 builds failed and were skipped.</source>
        <translation>%1 von %2 Builds sind fehlgeschlagen und wurden übersprungen.</translation>
    </message>
    <message>
        <source>Trying build %1…</source>
        <translation>Build %1 wird geprüft…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Wird gestartet…</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>Die Suche wurde abgebrochen.</translation>
    </message>
</context>
<context>
    <name>gimlet::BuildBar</name>
    <message>
        <source>more flags</source>
        <translation>weitere Optionen</translation>
    </message>
    <message>
        <source>More flags</source>
        <translation>Weitere Optionen</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>Compiler</translation>
    </message>
    <message>
        <source>Compile with %1</source>
        <translation>Mit %1 kompilieren</translation>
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
        <translation>GCC %1, auf %2, für %3
%4</translation>
    </message>
    <message>
        <source>Gimlet&apos;s own front end, on libgccjit. It compiles for this machine only.</source>
        <translation>Gimlets eigenes Frontend, auf libgccjit. Es kompiliert nur für diesen Rechner.</translation>
    </message>
    <message>
        <source>The compile was cancelled.</source>
        <translation>Das Kompilieren wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The check against the plain compile was cancelled.</source>
        <translation>Der Abgleich mit der normalen Kompilierung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>There is no function %1.</source>
        <translation>Es gibt keine Funktion %1.</translation>
    </message>
    <message>
        <source>Several functions are called %1; this is the first.</source>
        <translation>Mehrere Funktionen heißen %1; dies ist die erste.</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>Wird kompiliert…</translation>
    </message>
    <message>
        <source>Stale: this is the last good result. %1</source>
        <translation>Veraltet: Dies ist das letzte gute Ergebnis. %1</translation>
    </message>
    <message>
        <source>%1 — The passes before the crash can be browsed.</source>
        <translation>%1 — Die Pässe vor dem Absturz lassen sich ansehen.</translation>
    </message>
    <message>
        <source>Checking against the plain compile…</source>
        <translation>Abgleich mit der normalen Kompilierung…</translation>
    </message>
    <message>
        <source>Up to date. %1</source>
        <translation>Aktuell. %1</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>Aktuell</translation>
    </message>
</context>
<context>
    <name>gimlet::Classroom</name>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Your Files</source>
        <translation>Ihre Dateien</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>A source file or a lesson</source>
        <translation>Eine Quelldatei oder eine Lektion</translation>
    </message>
    <message>
        <source>New C File</source>
        <translation>Neue C-Datei</translation>
    </message>
    <message>
        <source>It compiles as you type</source>
        <translation>Wird beim Tippen kompiliert</translation>
    </message>
    <message>
        <source>Open a Lesson</source>
        <translation>Lektion öffnen</translation>
    </message>
    <message>
        <source>Lessons (%1)</source>
        <translation>Lektionen (%1)</translation>
    </message>
    <message>
        <source>%1

Allow it? If not, the lesson stays closed. A yes is remembered for this file.</source>
        <translation>%1

Erlauben? Wenn nicht, bleibt die Lektion geschlossen. Ein Ja wird für diese Datei gespeichert.</translation>
    </message>
</context>
<context>
    <name>gimlet::CompareBar</name>
    <message>
        <source>Side by Side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>The diff at this pass, and of the assembly</source>
        <translation>Der Unterschied in diesem Pass und im Assemblercode</translation>
    </message>
    <message>
        <source>Stop Comparing</source>
        <translation>Vergleich beenden</translation>
    </message>
    <message>
        <source>First Difference</source>
        <translation>Erster Unterschied</translation>
    </message>
    <message>
        <source>Go to the first pass after which the two differ</source>
        <translation>Zum ersten Pass, nach dem sich beide unterscheiden</translation>
    </message>
</context>
<context>
    <name>gimlet::CompareDialog</name>
    <message>
        <source>Compare with Another Build</source>
        <translation>Mit anderem Build vergleichen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>&amp;Flags</source>
        <translation>&amp;Optionen</translation>
    </message>
    <message>
        <source>C&amp;ompiler</source>
        <translation>&amp;Compiler</translation>
    </message>
</context>
<context>
    <name>gimlet::Comparer</name>
    <message>
        <source>There is no function to compare.</source>
        <translation>Es gibt keine Funktion zum Vergleichen.</translation>
    </message>
    <message>
        <source>Compared with %1. %2</source>
        <translation>Verglichen mit %1. %2</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>Wird kompiliert…</translation>
    </message>
</context>
<context>
    <name>gimlet::DiagnosticsPane</name>
    <message>
        <source>Diagnostics</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>GCC has nothing to report.</source>
        <translation>GCC hat nichts zu melden.</translation>
    </message>
    <message>
        <source>Diagnostics (%1)</source>
        <translation>Meldungen (%1)</translation>
    </message>
</context>
<context>
    <name>gimlet::Document</name>
    <message>
        <source>These are dumps that were made elsewhere. Their source is not here, or has changed since.</source>
        <translation>Dies sind anderswo erzeugte Dumps. Ihr Quelltext fehlt oder wurde seitdem geändert.</translation>
    </message>
    <message>
        <source>The source of dumps that were made elsewhere.</source>
        <translation>Der Quelltext anderswo erzeugter Dumps.</translation>
    </message>
    <message>
        <source>This file is not UTF-8, so it is read-only here. GCC compiles its own bytes.</source>
        <translation>Diese Datei ist nicht UTF-8 und daher hier schreibgeschützt. GCC kompiliert ihre eigenen Bytes.</translation>
    </message>
    <message>
        <source>This file holds a character that the editor would turn into a line end, so it is read-only.</source>
        <translation>Diese Datei enthält ein Zeichen, das der Editor in ein Zeilenende verwandeln würde, und ist daher schreibgeschützt.</translation>
    </message>
    <message>
        <source>%1 has no file of its own yet.</source>
        <translation>%1 hat noch keine eigene Datei.</translation>
    </message>
    <message>
        <source>The file has changed on disk.</source>
        <translation>Die Datei wurde auf dem Datenträger geändert.</translation>
    </message>
    <message>
        <source>The file is no longer on disk. Saving puts it back.</source>
        <translation>Die Datei ist nicht mehr auf dem Datenträger. Speichern legt sie wieder an.</translation>
    </message>
    <message>
        <source>These are dumps that were made elsewhere. There is nothing to save.</source>
        <translation>Diese Dumps wurden anderswo erzeugt. Es gibt nichts zu speichern.</translation>
    </message>
</context>
<context>
    <name>gimlet::DraftKeeper</name>
    <message>
        <source>Your unsaved edits would not outlast a crash. %1</source>
        <translation>Ihre ungespeicherten Änderungen würden einen Absturz nicht überstehen. %1</translation>
    </message>
</context>
<context>
    <name>gimlet::ExplainPane</name>
    <message>
        <source>Explain</source>
        <translation>Erklärung</translation>
    </message>
</context>
<context>
    <name>gimlet::ExplainPresenter</name>
    <message>
        <source>The insn as GCC prints it:</source>
        <translation>Die Insn, wie GCC sie ausgibt:</translation>
    </message>
    <message>
        <source>Click a GIMPLE statement, an insn, an instruction or some source code to read here what it does.</source>
        <translation>Klicken Sie auf eine GIMPLE-Anweisung, eine Insn, einen Befehl oder Quelltext, um hier zu lesen, was das tut.</translation>
    </message>
    <message>
        <source>These are the words for the insn that printed it: %1</source>
        <translation>Dies beschreibt die Insn, die ihn ausgegeben hat: %1</translation>
    </message>
    <message>
        <source>assembly</source>
        <translation>Assembler</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>At this pass, no statement or insn stands for the selection.</source>
        <translation>In diesem Pass steht keine Anweisung oder Insn für die Auswahl.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more.</source>
        <translation>
            <numerusform>Es gibt %n weitere.</numerusform>
            <numerusform>Es gibt %n weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click one of them in its pane to have its parts labelled.</source>
        <translation>Klicken Sie eine davon in ihrem Bereich an, um ihre Teile erklärt zu bekommen.</translation>
    </message>
</context>
<context>
    <name>gimlet::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Previous match (Shift+F3)</source>
        <translation>Voriger Treffer (Umschalt+F3)</translation>
    </message>
    <message>
        <source>Next match (F3)</source>
        <translation>Nächster Treffer (F3)</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Schließen (Esc)</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace this match</source>
        <translation>Diesen Treffer ersetzen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Replace all matches</source>
        <translation>Alle Treffer ersetzen</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
</context>
<context>
    <name>gimlet::Finder</name>
    <message>
        <source>Go to a function, a pass or an action</source>
        <translation>Zu einer Funktion, einem Pass oder einer Aktion</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
</context>
<context>
    <name>gimlet::FrontEndPane</name>
    <message>
        <source>Front End</source>
        <translation>Frontend</translation>
    </message>
</context>
<context>
    <name>gimlet::FrontEndPresenter</name>
    <message>
        <source>There is no syntax tree for this language.</source>
        <translation>Für diese Sprache gibt es keinen Syntaxbaum.</translation>
    </message>
    <message>
        <source>There is nothing: the program is empty.</source>
        <translation>Hier ist nichts: Das Programm ist leer.</translation>
    </message>
    <message>
        <source>This function is not written out in this file.</source>
        <translation>Diese Funktion ist in dieser Datei nicht ausgeschrieben.</translation>
    </message>
</context>
<context>
    <name>gimlet::GraphView</name>
    <message>
        <source>Laying out the graph…</source>
        <translation>Graph wird angeordnet…</translation>
    </message>
</context>
<context>
    <name>gimlet::HeaderPresenter</name>
    <message>
        <source>Select code that was inlined from a header to see where it is written.</source>
        <translation>Wählen Sie aus einem Header eingebetteten Code, um zu sehen, wo er steht.</translation>
    </message>
    <message>
        <source>%1, read-only</source>
        <translation>%1, schreibgeschützt</translation>
    </message>
</context>
<context>
    <name>gimlet::HistoryPresenter</name>
    <message>
        <source>GCC made no statement of this.</source>
        <translation>GCC hat daraus keine Anweisung gemacht.</translation>
    </message>
    <message>
        <source>Select an expression, a statement or an instruction to see what each pass did to it.</source>
        <translation>Wählen Sie einen Ausdruck, eine Anweisung oder einen Befehl, um zu sehen, was jeder Pass damit gemacht hat.</translation>
    </message>
</context>
<context>
    <name>gimlet::IrPane</name>
    <message>
        <source>%1 graph</source>
        <translation>%1-Graph</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Blocks and edges</source>
        <translation>Blöcke und Kanten</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>Kompakt</translation>
    </message>
    <message>
        <source>One line for each insn</source>
        <translation>Eine Zeile je Insn</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Voll</translation>
    </message>
    <message>
        <source>As GCC prints it</source>
        <translation>Wie GCC es ausgibt</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>With declarations and jumps</source>
        <translation>Mit Deklarationen und Sprüngen</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Mark what the pass added, changed and removed (Ctrl+D)</source>
        <translation>Markieren, was der Pass hinzugefügt, geändert und entfernt hat (Strg+D)</translation>
    </message>
    <message>
        <source>&amp;Pin to This Pass</source>
        <translation>An &amp;diesen Pass heften</translation>
    </message>
    <message>
        <source>Zoom out (- or Ctrl+wheel)</source>
        <translation>Verkleinern (- oder Strg+Mausrad)</translation>
    </message>
    <message>
        <source>Zoom in (+ or Ctrl+wheel)</source>
        <translation>Vergrößern (+ oder Strg+Mausrad)</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Show the whole graph (0)</source>
        <translation>Den ganzen Graphen zeigen (0)</translation>
    </message>
</context>
<context>
    <name>gimlet::IrPresenter</name>
    <message>
        <source>final insns</source>
        <translation>endgültige Insns</translation>
    </message>
    <message>
        <source>from the front end</source>
        <translation>vom Frontend</translation>
    </message>
    <message>
        <source>pinned after %1</source>
        <translation>angeheftet nach %1</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>The pass %1 did not visit this function.</source>
        <translation>Der Pass %1 hat diese Funktion nicht besucht.</translation>
    </message>
    <message>
        <source>The graph could not be laid out: %1</source>
        <translation>Der Graph konnte nicht angeordnet werden: %1</translation>
    </message>
    <message>
        <source>GCC no longer keeps a graph at this pass.</source>
        <translation>In diesem Pass führt GCC keinen Graphen mehr.</translation>
    </message>
    <message>
        <source>GCC has not built the graph yet.</source>
        <translation>GCC hat den Graphen noch nicht aufgebaut.</translation>
    </message>
    <message numerus="yes">
        <source>Gimlet does not understand %n line(s) here, and shows them as they are.</source>
        <translation>
            <numerusform>Gimlet versteht hier %n Zeile nicht und zeigt sie unverändert.</numerusform>
            <numerusform>Gimlet versteht hier %n Zeilen nicht und zeigt sie unverändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>This graph is too large to draw at once: these are %1 of its %2 blocks, around the selection. Click a block at the rim to go on.</source>
        <translation>Dieser Graph ist zu groß, um ihn ganz zu zeichnen: Dies sind %1 seiner %2 Blöcke, rund um die Auswahl. Klicken Sie auf einen Block am Rand, um weiterzugehen.</translation>
    </message>
</context>
<context>
    <name>gimlet::LessonPane</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Leave the lesson, and keep its program open</source>
        <translation>Die Lektion verlassen und ihr Programm geöffnet lassen</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginnen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>gimlet::LessonPlayer</name>
    <message>
        <source>You have changed the program or how it is compiled, so the panes may differ from the text.</source>
        <translation>Sie haben das Programm oder seine Kompilierung geändert, daher können die Bereiche vom Text abweichen.</translation>
    </message>
</context>
<context>
    <name>gimlet::LessonText</name>
    <message>
        <source>Text of the lesson</source>
        <translation>Text der Lektion</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>You predicted it.</source>
        <translation>Richtig vorhergesagt.</translation>
    </message>
    <message>
        <source>Not quite. Here is why.</source>
        <translation>Nicht ganz. Der Grund:</translation>
    </message>
    <message>
        <source>Make your prediction, then reveal the answer.</source>
        <translation>Treffen Sie Ihre Vorhersage, und decken Sie dann die Antwort auf.</translation>
    </message>
    <message>
        <source>Click your prediction, or type its letter.</source>
        <translation>Klicken Sie auf Ihre Vorhersage, oder tippen Sie ihren Buchstaben.</translation>
    </message>
</context>
<context>
    <name>gimlet::ListingPane</name>
    <message>
        <source>stale</source>
        <translation>veraltet</translation>
    </message>
    <message>
        <source>This is the last good result, not that of the present text and flags.</source>
        <translation>Dies ist das letzte gute Ergebnis, nicht das des aktuellen Texts und der aktuellen Optionen.</translation>
    </message>
    <message>
        <source>unchecked</source>
        <translation>ungeprüft</translation>
    </message>
    <message>
        <source>GCC took shortcuts for this. The plain compile has not confirmed it yet.</source>
        <translation>GCC hat hierfür Abkürzungen genommen. Die normale Kompilierung hat es noch nicht bestätigt.</translation>
    </message>
</context>
<context>
    <name>gimlet::ListingPresenter</name>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>verschoben</translation>
    </message>
    <message>
        <source>linked, by a guess</source>
        <translation>verknüpft, vermutet</translation>
    </message>
    <message>
        <source>linked</source>
        <translation>verknüpft</translation>
    </message>
    <message>
        <source>breakpoint</source>
        <translation>Haltepunkt</translation>
    </message>
    <message>
        <source>runs next</source>
        <translation>läuft als Nächstes</translation>
    </message>
</context>
<context>
    <name>gimlet::LiveRangesPane</name>
    <message>
        <source>Live Ranges</source>
        <translation>Lebensbereiche</translation>
    </message>
    <message>
        <source>Pseudos</source>
        <translation>Pseudos</translation>
    </message>
    <message>
        <source>A row for each pseudo</source>
        <translation>Eine Zeile je Pseudoregister</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>A row for each hard register and stack slot</source>
        <translation>Eine Zeile je Hardwareregister und Stack-Platz</translation>
    </message>
    <message>
        <source>Spilled</source>
        <translation>Ausgelagert</translation>
    </message>
    <message>
        <source>Only the pseudos that got no register, or not throughout</source>
        <translation>Nur die Pseudos, die kein Register bekamen, oder nicht durchgehend</translation>
    </message>
</context>
<context>
    <name>gimlet::LiveRangesPresenter</name>
    <message>
        <source>It got %1, but is put aside for a stretch, as around a call.</source>
        <translation>Es bekam %1, wird aber streckenweise beiseitegelegt, etwa um einen Aufruf herum.</translation>
    </message>
    <message>
        <source>It got %1.</source>
        <translation>Es bekam %1.</translation>
    </message>
    <message>
        <source>It was spilled to the stack: %1. An insn that needs it in a register borrows one.</source>
        <translation>Es wurde auf den Stack ausgelagert: %1. Eine Insn, die es in einem Register braucht, leiht sich eines.</translation>
    </message>
    <message>
        <source>IRA gave it no register.</source>
        <translation>IRA gab ihm kein Register.</translation>
    </message>
    <message>
        <source>It needed no place: a constant or memory operand of the same value replaced it.</source>
        <translation>Es brauchte keinen Platz: Eine Konstante oder ein Speicheroperand mit demselben Wert hat es ersetzt.</translation>
    </message>
    <message>
        <source>GCC&apos;s logs do not tell where it went.</source>
        <translation>Die Protokolle von GCC verraten nicht, wohin es kam.</translation>
    </message>
    <message>
        <source>hard register %1</source>
        <translation>Hardwareregister %1</translation>
    </message>
    <message>
        <source>slot %1 %2</source>
        <translation>Platz %1 %2</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>ersetzt</translation>
    </message>
    <message>
        <source>not told</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>%1, split</source>
        <translation>%1, geteilt</translation>
    </message>
    <message>
        <source>Reading the allocator&apos;s logs…</source>
        <translation>Protokolle der Registerzuteilung werden gelesen…</translation>
    </message>
    <message>
        <source>There is no dump of register allocation for this function.</source>
        <translation>Für diese Funktion gibt es keinen Dump der Registerzuteilung.</translation>
    </message>
    <message>
        <source>The dump of ira does not say which registers are live. That takes -fdump-rtl-all-blocks-details.</source>
        <translation>Der Dump von ira sagt nicht, welche Register lebendig sind. Das braucht -fdump-rtl-all-blocks-details.</translation>
    </message>
    <message>
        <source>This function has no pseudos to allocate.</source>
        <translation>Diese Funktion hat keine Pseudos zuzuteilen.</translation>
    </message>
    <message>
        <source>No pseudo was spilled.</source>
        <translation>Kein Pseudo wurde ausgelagert.</translation>
    </message>
    <message>
        <source>These are IRA&apos;s choices. The log of reload does not tell whether it kept them.</source>
        <translation>Dies ist die Wahl von IRA. Das Protokoll von reload verrät nicht, ob es dabei blieb.</translation>
    </message>
    <message>
        <source>Pseudos: %1 · Spilled: %2</source>
        <translation>Pseudos: %1 · Ausgelagert: %2</translation>
    </message>
    <message>
        <source>IRA had chosen %1, and reload overruled it.</source>
        <translation>IRA hatte %1 gewählt, und reload hat anders entschieden.</translation>
    </message>
    <message>
        <source>Pseudos live at this insn: %1</source>
        <translation>An dieser Insn lebendige Pseudos: %1</translation>
    </message>
</context>
<context>
    <name>gimlet::LogPresenter</name>
    <message>
        <source>Asking GCC for the log of the whole file…</source>
        <translation>GCC wird nach dem Protokoll der ganzen Datei gefragt…</translation>
    </message>
    <message>
        <source>%1 wrote no log for this function.</source>
        <translation>%1 hat für diese Funktion kein Protokoll geschrieben.</translation>
    </message>
</context>
<context>
    <name>gimlet::MainWindow</name>
    <message>
        <source>The timeline of passes comes back when you reveal the answer.</source>
        <translation>Die Zeitleiste der Pässe kommt zurück, wenn Sie die Antwort aufdecken.</translation>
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
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Hide this notice</source>
        <translation>Diesen Hinweis ausblenden</translation>
    </message>
</context>
<context>
    <name>gimlet::Pane</name>
    <message>
        <source>More for this pane</source>
        <translation>Mehr für diesen Bereich</translation>
    </message>
    <message>
        <source>%1 menu</source>
        <translation>Menü von %1</translation>
    </message>
    <message>
        <source>&amp;Dock</source>
        <translation>&amp;Andocken</translation>
    </message>
    <message>
        <source>&amp;Float</source>
        <translation>A&amp;bdocken</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Schließen</translation>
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
        <translation>Ohne diesen Pass versuchen</translation>
    </message>
    <message>
        <source>Show the live ranges</source>
        <translation>Lebensbereiche zeigen</translation>
    </message>
</context>
<context>
    <name>gimlet::PatternPresenter</name>
    <message>
        <source>Select an insn or an instruction to see the pattern that it matches.</source>
        <translation>Wählen Sie eine Insn oder einen Befehl, um das passende Muster zu sehen.</translation>
    </message>
    <message>
        <source>Reading the machine description…</source>
        <translation>Maschinenbeschreibung wird gelesen…</translation>
    </message>
</context>
<context>
    <name>gimlet::RegistersPane</name>
    <message>
        <source>Registers</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Also the general registers that this function does not use</source>
        <translation>Auch die allgemeinen Register, die diese Funktion nicht benutzt</translation>
    </message>
</context>
<context>
    <name>gimlet::RegistersPresenter</name>
    <message>
        <source>changed: %1</source>
        <translation>geändert: %1</translation>
    </message>
</context>
<context>
    <name>gimlet::RemarksPresenter</name>
    <message>
        <source>These dumps hold no remarks on this function.</source>
        <translation>Diese Dumps enthalten keine Anmerkungen zu dieser Funktion.</translation>
    </message>
    <message>
        <source>The optimizers said nothing about this function.</source>
        <translation>Die Optimierer haben zu dieser Funktion nichts gesagt.</translation>
    </message>
</context>
<context>
    <name>gimlet::RowView</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Toggle &amp;Breakpoint</source>
        <translation>&amp;Haltepunkt umschalten</translation>
    </message>
</context>
<context>
    <name>gimlet::RunMarks</name>
    <message>
        <source>That is no instruction of the function that is shown. Click it first.</source>
        <translation>Das ist kein Befehl der gezeigten Funktion. Klicken Sie ihn zuerst an.</translation>
    </message>
    <message>
        <source>No instruction of this function comes from there, so the program cannot stop at it.</source>
        <translation>Von dort stammt kein Befehl dieser Funktion, daher kann das Programm dort nicht anhalten.</translation>
    </message>
</context>
<context>
    <name>gimlet::RunPane</name>
    <message>
        <source>By Line</source>
        <translation>Nach Zeile</translation>
    </message>
    <message>
        <source>By Statement</source>
        <translation>Nach Anweisung</translation>
    </message>
    <message>
        <source>By Block</source>
        <translation>Nach Block</translation>
    </message>
    <message>
        <source>By Instruction</source>
        <translation>Nach Befehl</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>What a step is</source>
        <translation>Was ein Schritt ist</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Quotes work as in a shell, and nothing is expanded.</source>
        <translation>Anführungszeichen wirken wie in einer Shell, und nichts wird expandiert.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>All that the program can read. Leave it empty to type while the program runs.</source>
        <translation>Alles, was das Programm lesen kann. Leer lassen, um während des Laufs zu tippen.</translation>
    </message>
    <message>
        <source>A line for the program</source>
        <translation>Eine Zeile für das Programm</translation>
    </message>
    <message>
        <source>End Input</source>
        <translation>Eingabe beenden</translation>
    </message>
    <message>
        <source>Tell the program that no more input will come</source>
        <translation>Dem Programm sagen, dass keine Eingabe mehr kommt</translation>
    </message>
</context>
<context>
    <name>gimlet::Runner</name>
    <message>
        <source>The run was ended, because the source or the flags changed.</source>
        <translation>Der Lauf wurde beendet, weil sich Quelltext oder Optionen geändert haben.</translation>
    </message>
    <message>
        <source>There is nothing to run, because the source did not compile.</source>
        <translation>Es gibt nichts auszuführen, weil der Quelltext nicht kompiliert.</translation>
    </message>
    <message>
        <source>The compile was cancelled before the whole file was done. Compile again to run it.</source>
        <translation>Das Kompilieren wurde abgebrochen, bevor die ganze Datei fertig war. Kompilieren Sie erneut, um sie auszuführen.</translation>
    </message>
    <message>
        <source>The arguments have a quote that is not closed.</source>
        <translation>In den Argumenten wird ein Anführungszeichen nicht geschlossen.</translation>
    </message>
    <message>
        <source>The program crashed in a library, under the marked call in %1: %2.</source>
        <translation>Das Programm ist in einer Bibliothek abgestürzt, unter dem markierten Aufruf in %1: %2.</translation>
    </message>
    <message>
        <source>The program crashed at the marked instruction in %1: %2.</source>
        <translation>Das Programm ist am markierten Befehl in %1 abgestürzt: %2.</translation>
    </message>
    <message>
        <source>Paused outside this file.</source>
        <translation>Außerhalb dieser Datei angehalten.</translation>
    </message>
    <message>
        <source>Paused in a library, under the marked call in %1.</source>
        <translation>In einer Bibliothek angehalten, unter dem markierten Aufruf in %1.</translation>
    </message>
    <message>
        <source>Paused at a breakpoint in %1.</source>
        <translation>An einem Haltepunkt in %1 angehalten.</translation>
    </message>
    <message>
        <source>Paused in %1.</source>
        <translation>In %1 angehalten.</translation>
    </message>
    <message>
        <source>The program ran for %1 s, and may be in an endless loop. %2</source>
        <translation>Das Programm lief %1 s und steckt vielleicht in einer Endlosschleife. %2</translation>
    </message>
    <message>
        <source>The program was stopped.</source>
        <translation>Das Programm wurde gestoppt.</translation>
    </message>
    <message>
        <source>The run was ended, because GCC now makes other code for this function.</source>
        <translation>Der Lauf wurde beendet, weil GCC für diese Funktion jetzt anderen Code erzeugt.</translation>
    </message>
    <message>
        <source>The program is waiting for input. Type a line below, or end the input.</source>
        <translation>Das Programm wartet auf Eingabe. Tippen Sie unten eine Zeile, oder beenden Sie die Eingabe.</translation>
    </message>
    <message>
        <source>Waiting for the compile…</source>
        <translation>Warten auf das Kompilieren…</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>F9 runs the program, and F10 steps through it.</source>
        <translation>F9 führt das Programm aus, und F10 geht es schrittweise durch.</translation>
    </message>
    <message numerus="yes">
        <source>Looking back %n step(s). %1</source>
        <translation>
            <numerusform>Rückblick um %n Schritt. %1</numerusform>
            <numerusform>Rückblick um %n Schritte. %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gimlet::SideBySidePane</name>
    <message>
        <source>Side by Side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>This Pass</source>
        <translation>Dieser Pass</translation>
    </message>
    <message>
        <source>The two builds at the timeline&apos;s cursor</source>
        <translation>Die beiden Builds am Cursor der Zeitleiste</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Assembler</translation>
    </message>
    <message>
        <source>The assembly of the two builds</source>
        <translation>Der Assemblercode der beiden Builds</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
</context>
<context>
    <name>gimlet::SidePresenter</name>
    <message>
        <source>The other build</source>
        <translation>Der andere Build</translation>
    </message>
    <message>
        <source>This build</source>
        <translation>Dieser Build</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Keine Änderung</translation>
    </message>
    <message>
        <source>Nothing comes before the first pass.</source>
        <translation>Vor dem ersten Pass kommt nichts.</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>The other build, after %1</source>
        <translation>Der andere Build, nach %1</translation>
    </message>
    <message>
        <source>This build, after %1</source>
        <translation>Dieser Build, nach %1</translation>
    </message>
</context>
<context>
    <name>gimlet::SourceEditor</name>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Toggle &amp;Breakpoint</source>
        <translation>&amp;Haltepunkt umschalten</translation>
    </message>
</context>
<context>
    <name>gimlet::SourceNotes</name>
    <message>
        <source>&lt;p&gt;With its macros expanded, this line is&lt;br&gt;&lt;tt&gt;%1&lt;/tt&gt;&lt;/p&gt;</source>
        <translation>&lt;p&gt;Mit expandierten Makros lautet diese Zeile&lt;br&gt;&lt;tt&gt;%1&lt;/tt&gt;&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&lt;p&gt;No instruction comes from this. &lt;b&gt;%1&lt;/b&gt; removed the last of it.&lt;/p&gt;</source>
        <translation>&lt;p&gt;Hieraus stammt kein Befehl. &lt;b&gt;%1&lt;/b&gt; hat den letzten Rest entfernt.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>breakpoint</source>
        <translation>Haltepunkt</translation>
    </message>
    <message>
        <source>runs next</source>
        <translation>läuft als Nächstes</translation>
    </message>
</context>
<context>
    <name>gimlet::SourcePane</name>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Compile It Here</source>
        <translation>Hier kompilieren</translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>%n ersetzt</numerusform>
            <numerusform>%n ersetzt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation>%1, bearbeitet</translation>
    </message>
</context>
<context>
    <name>gimlet::SourcePresenter</name>
    <message>
        <source>Messages that are not listed: %1</source>
        <translation>Nicht aufgeführte Meldungen: %1</translation>
    </message>
</context>
<context>
    <name>gimlet::StackPresenter</name>
    <message>
        <source>Called from</source>
        <translation>Aufgerufen von</translation>
    </message>
    <message>
        <source>a library</source>
        <translation>eine Bibliothek</translation>
    </message>
    <message>
        <source>return address</source>
        <translation>Rücksprungadresse</translation>
    </message>
    <message>
        <source>The frame is a library&apos;s.</source>
        <translation>Der Frame gehört einer Bibliothek.</translation>
    </message>
    <message>
        <source>Nothing is in the frame.</source>
        <translation>Der Frame ist leer.</translation>
    </message>
    <message>
        <source>The rest is not shown.</source>
        <translation>Der Rest wird nicht gezeigt.</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 Bytes</translation>
    </message>
</context>
<context>
    <name>gimlet::StagesPane</name>
    <message>
        <source>Stages</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Copy Command</source>
        <translation>Kommando kopieren</translation>
    </message>
    <message>
        <source>Copy the command, ready for a shell</source>
        <translation>Das Kommando kopieren, fertig für eine Shell</translation>
    </message>
</context>
<context>
    <name>gimlet::StagesPresenter</name>
    <message>
        <source>Running the stage…</source>
        <translation>Stufe wird ausgeführt…</translation>
    </message>
</context>
<context>
    <name>gimlet::StatusLine</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stop the compile (Ctrl+.)</source>
        <translation>Kompilieren abbrechen (Strg+.)</translation>
    </message>
    <message>
        <source>← → previous and next pass that changed something  ·  Ctrl+K go to anything</source>
        <translation>← → voriger und nächster Pass mit Änderung  ·  Strg+K Gehe zu</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
</context>
<context>
    <name>gimlet::TimelinePresenter</name>
    <message>
        <source>Did not run</source>
        <translation>Lief nicht</translation>
    </message>
    <message>
        <source>This build: %1</source>
        <translation>Dieser Build: %1</translation>
    </message>
    <message>
        <source>The other: %1</source>
        <translation>Der andere: %1</translation>
    </message>
    <message>
        <source>The two differ here.</source>
        <translation>Hier unterscheiden sich beide.</translation>
    </message>
    <message>
        <source>The two are the same here.</source>
        <translation>Hier sind beide gleich.</translation>
    </message>
    <message>
        <source>&lt;small&gt;Ctrl+click to show changes against this pass&lt;/small&gt;</source>
        <translation>&lt;small&gt;Strg+Klick zeigt die Änderungen gegenüber diesem Pass&lt;/small&gt;</translation>
    </message>
</context>
<context>
    <name>gimlet::TimelineStrip</name>
    <message>
        <source>Timeline of passes</source>
        <translation>Zeitleiste der Pässe</translation>
    </message>
    <message>
        <source>this</source>
        <translation>dieser</translation>
    </message>
    <message>
        <source>other</source>
        <translation>anderer</translation>
    </message>
    <message>
        <source>The passes that visit a function will appear here.</source>
        <translation>Hier erscheinen die Pässe, die eine Funktion besuchen.</translation>
    </message>
</context>
<context>
    <name>gimlet::WelcomePane</name>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Go to the open file</source>
        <translation>Zur geöffneten Datei</translation>
    </message>
    <message>
        <source>See what GCC does to your code, one pass at a time. New to compilers? Start with the first lesson.</source>
        <translation>Sehen Sie Pass für Pass, was GCC mit Ihrem Code macht. Compiler sind neu für Sie? Beginnen Sie mit der ersten Lektion.</translation>
    </message>
</context>
</TS>
