#pragma once

#include "session/DraftKeeper.h"
#include "window/FileDialogs.h"

namespace gimlet {

/// Keeps unsaved edits safe, and offers those back that a killed Gimlet has left.
class Recovery {
    Q_DECLARE_TR_FUNCTIONS(Recovery)

public:
    Recovery(QMainWindow& window, Document& document, FileDialogs& files, const QString& folder);

    /// One after the other, the newest first. One that is dismissed comes again at the next start.
    void offerDrafts();
    void giveUpEdits() { m_keeper.giveUp(); }

private:
    void offerNext();
    /// False if the user would rather keep the text that is open.
    bool restore(const Draft& draft);

    QMainWindow& m_window;
    Document& m_document;
    FileDialogs& m_files;
    QString m_folder;
    DraftKeeper m_keeper;
    std::vector<std::shared_ptr<DraftFile>> m_abandoned;
};

} // namespace gimlet
