#include "session/DraftKeeper.h"

#include "toolchain/Stamp.h"

#include <QUuid>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr int shortestDelayMs = 200;
/// A large text is written less often.
constexpr int bytesPerMsOfDelay = 5000;

} // namespace

DraftKeeper::DraftKeeper(Document& document, const QString& folder)
    : m_document(document), m_file(folder + u'/' + QUuid::createUuid().toString(QUuid::Id128) + ".json"_L1)
{
    m_delay.setSingleShot(true);
    // The delay runs from the first edit, so steady typing does not put the draft off.
    connect(&document, &Document::stateChanged, this, [this] {
        if (!m_delay.isActive())
            m_delay.start(shortestDelayMs + m_document.source()->text().size() / bytesPerMsOfDelay);
    });
    connect(&m_delay, &QTimer::timeout, this, [this] {
        m_job.start(update(), [this](const std::optional<Failure>& failure) {
            if (!std::exchange(m_isFailing, failure.has_value()) && failure)
                Q_EMIT failed(tr("Your unsaved edits would not outlast a crash. %1").arg(failure->message));
        });
    });
}

std::function<std::optional<Failure>(const std::stop_token&)> DraftKeeper::update()
{
    const SourceMapPtr source = m_document.source();
    return [&file = m_file, source = m_document.isEdited() && source != m_givenUp.lock() ? source : nullptr,
            name = m_document.fileName(), origin = m_document.origin(),
            base = m_document.savedBytes()](const std::stop_token&) -> std::optional<Failure> {
        if (source)
            return file.write({name, origin, digest(base), QString::fromStdString(source->text().bytes())});
        file.remove();
        return std::nullopt;
    };
}

bool DraftKeeper::keepNow()
{
    m_job.cancelAndWait();
    return !update()({});
}

void DraftKeeper::giveUp()
{
    m_givenUp = m_document.source();
    keepNow();
}

} // namespace gimlet
