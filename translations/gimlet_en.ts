<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>ExplorationKeeper</name>
    <message numerus="yes">
        <source>Saved %1, with the source and %n of your header(s).</source>
        <translation>
            <numerusform>Saved %1, with the source and %n of your headers.</numerusform>
            <numerusform>Saved %1, with the source and %n of your headers.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message numerus="yes">
        <source>%1 %2 · %n line(s)</source>
        <translation>
            <numerusform>%1 %2 · %n line</numerusform>
            <numerusform>%1 %2 · %n lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n added</source>
        <translation>
            <numerusform>%n added</numerusform>
            <numerusform>%n added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed</source>
        <translation>
            <numerusform>%n changed</numerusform>
            <numerusform>%n changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n removed</source>
        <translation>
            <numerusform>%n removed</numerusform>
            <numerusform>%n removed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gimlet::Bisector</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It only builds with the first %n optional pass(es) on, so those were not tried.</source>
        <translation>
            <numerusform>It only builds with the first optional pass on, so that was not tried.</numerusform>
            <numerusform>It only builds with the first %n optional passes on, so those were not tried.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gimlet::ExplainPresenter</name>
    <message numerus="yes">
        <source>There are %n more.</source>
        <translation>
            <numerusform>There is %n more.</numerusform>
            <numerusform>There are %n more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gimlet::IrPresenter</name>
    <message numerus="yes">
        <source>Gimlet does not understand %n line(s) here, and shows them as they are.</source>
        <translation>
            <numerusform>Gimlet does not understand %n line here, and shows it as it is.</numerusform>
            <numerusform>Gimlet does not understand %n lines here, and shows them as they are.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gimlet::Runner</name>
    <message numerus="yes">
        <source>Looking back %n step(s). %1</source>
        <translation>
            <numerusform>Looking back %n step. %1</numerusform>
            <numerusform>Looking back %n steps. %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gimlet::SourcePane</name>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>%n replaced</numerusform>
            <numerusform>%n replaced</numerusform>
        </translation>
    </message>
</context>
</TS>
