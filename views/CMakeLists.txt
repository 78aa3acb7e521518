gimlet_layer(views
    USES gimlet_workspace Qt6::Widgets
    QT_OBJECTS AssemblyPane.h BuildBar.h DiagnosticsPane.h FindBar.h Finder.h GraphView.h IrPane.h ListingPane.h
        ListingView.h Pane.h PassPane.h RowView.h SourceEditor.h SourcePane.h StatusLine.h TimelineStrip.h)
