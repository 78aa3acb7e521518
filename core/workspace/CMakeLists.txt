gimlet_layer(workspace
    USES gimlet_toolchain gimlet_analysis gimlet_dumps gimlet_layout gimlet_syntax
    QT_OBJECTS Document.h Builder.h Navigator.h ListingPresenter.h IrPresenter.h AssemblyPresenter.h LogPresenter.h
        SourcePresenter.h)
