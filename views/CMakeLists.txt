gimlet_layer(views
    USES gimlet_workspace Qt6::Widgets
    QT_OBJECTS AssemblyPane.h BisectDialog.h BuildBar.h CompareBar.h CompareDialog.h DiagnosticsPane.h FindBar.h
        Finder.h GraphView.h IrPane.h ListingPane.h ListingView.h Pane.h PassPane.h RowView.h SideBySidePane.h
        SourceEditor.h SourcePane.h StagesPane.h StatusLine.h TimelineStrip.h)
