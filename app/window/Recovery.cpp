#include "window/Recovery.h"

#include "bars/NoticeBar.h"

namespace gimlet {

Recovery::Recovery(QMainWindow& window, Document& document, FileDialogs& files, const QString& folder)
    : m_window(window), m_document(document), m_files(files), m_folder(folder), m_keeper(document, folder)
{
    QObject::connect(&m_keeper, &DraftKeeper::failed, &window,
                     [&window](const QString& message) { new NoticeBar(window, message); });
}

void Recovery::offerDrafts()
{
    m_abandoned = claimAbandonedDrafts(m_folder);
    offerNext();
}

void Recovery::offerNext()
{
    if (m_abandoned.empty())
        return;
    const std::shared_ptr<DraftFile> file = m_abandoned.front();
    m_abandoned.erase(m_abandoned.begin());
    const Result<Draft> draft = file->read();
    auto* bar = new NoticeBar(m_window, draft ? tr("Gimlet ended while %1 had unsaved edits, from %2.")
                                                    .arg(draft->origin.isEmpty() ? draft->name : draft->origin,
                                                         QLocale().toString(file->time(), QLocale::ShortFormat))
                                              : draft.failure().message);
    if (draft) {
        bar->addChoice(tr("Restore Them"), [this, file, draft = *draft] {
            if (!restore(draft))
                m_abandoned.insert(m_abandoned.begin(), file);
            else if (m_keeper.keepNow())
                file->remove();
            offerNext();
        });
    }
    bar->addChoice(tr("Discard Them"), [this, file] {
        file->remove();
        offerNext();
    });
    QObject::connect(bar, &NoticeBar::dismissed, &m_keeper, [this] { offerNext(); });
}

bool Recovery::restore(const Draft& draft)
{
    if (!m_files.mayDropText())
        return false;
    // If the file is gone, or cannot be edited now, the edits still come back, as a text that has no file.
    if (!QFileInfo(draft.origin).isFile() || m_files.opener().open({.input = draft.origin}) ||
        !m_document.readOnlyReason().isEmpty()) {
        m_files.opener().leaveProject();
        m_document.openScratch(draft.name, {});
    }
    m_document.restoreEdits(draft.text, draft.baseDigest);
    return true;
}

} // namespace gimlet
