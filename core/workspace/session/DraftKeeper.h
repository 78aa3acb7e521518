#pragma once

#include "session/Document.h"
#include "source/Draft.h"
#include "source/LatestJob.h"

namespace gimlet {

/// Keeps a draft of the document for as long as that has unsaved edits.
class DraftKeeper : public QObject {
    Q_OBJECT

public:
    DraftKeeper(Document& document, const QString& folder);
    /// Edits that the user has not given up stay for the next start.
    ~DraftKeeper() override { keepNow(); }

    /// False if the draft could not be written.
    bool keepNow();
    /// The user does not want the present edits.
    void giveUp();

Q_SIGNALS:
    /// Once for each run of failures.
    void failed(const QString& message);

private:
    /// What brings the file up to date with the document as it is now. Any thread may run it.
    std::function<std::optional<Failure>(const std::stop_token&)> update();

    Document& m_document;
    DraftFile m_file;
    std::weak_ptr<const SourceMap> m_givenUp;
    bool m_isFailing = false;
    QTimer m_delay;
    LatestJob m_job;
};

} // namespace gimlet
