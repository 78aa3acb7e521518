gimlet_layer(workspace
    USES gimlet_experiments gimlet_layout gimlet_syntax
    QT_OBJECTS Annotator.h AssemblyPresenter.h Baseline.h Bisector.h Builder.h Comparer.h Document.h HeaderPresenter.h
        HistoryPresenter.h IrPresenter.h ListingPresenter.h LogPresenter.h Navigator.h RemarksPresenter.h
        SidePresenter.h SourceNotes.h SourcePresenter.h StagesPresenter.h TimelinePresenter.h)
