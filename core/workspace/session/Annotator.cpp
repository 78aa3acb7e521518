#include "session/Annotator.h"

namespace gimlet {

namespace {

Hash keyOf(const Timeline& timeline, StatementAt at)
{
    const Statement& statement = (*timeline[at.step].snapshot)[at.statement];
    return mix(statement.fingerprints.location, Hash(statement.kind),
               Hash(timeline[at.step].callOf(at.statement)->value),
               Hash(timeline[at.step].snapshot->loopDepthOf(at.statement) > 0));
}

Annotations annotate(const Links& links, const std::stop_token& stop)
{
    Annotations annotations{remarksOf(links, stop), findVanished(links), {}};
    for (std::size_t index = 0; index < annotations.remarks.size(); ++index) {
        if (const std::optional<StatementAt>& at = annotations.remarks[index].statement;
            at && !isRoutine(annotations.remarks[index]))
            annotations.remarksByStatement.emplace(keyOf(links.journey().timeline(), *at), index);
    }
    return annotations;
}

} // namespace

Annotator::Annotator(Navigator& navigator) : m_navigator(navigator)
{
    connect(&navigator, &Navigator::contentChanged, this, &Annotator::follow);
}

std::vector<const PlacedRemark*> Annotator::remarksOn(StatementAt statement) const
{
    std::vector<const PlacedRemark*> found;
    if (!m_annotations)
        return found;
    const auto [first, last] =
        m_annotations->remarksByStatement.equal_range(keyOf(m_navigator.links()->journey().timeline(), statement));
    for (auto entry = first; entry != last; ++entry)
        found.push_back(&m_annotations->remarks[entry->second]);
    std::ranges::sort(found);
    return found;
}

void Annotator::setWithheld(bool withheld)
{
    m_withheld = withheld;
    follow();
}

void Annotator::follow()
{
    const LinksPtr links = m_withheld ? nullptr : m_navigator.links();
    if (links && m_timeline.lock() == links->journey().identity().lock())
        return;
    m_timeline = links ? links->journey().identity() : std::weak_ptr<const Timeline>();
    m_annotations.reset();
    m_job.cancel();
    if (links) {
        m_job.start(
            [links](const std::stop_token& stop) {
                return std::make_shared<const Annotations>(annotate(*links, stop));
            },
            [this](std::shared_ptr<const Annotations> annotations) {
                m_annotations = std::move(annotations);
                Q_EMIT changed();
            });
    }
    Q_EMIT changed();
}

} // namespace gimlet
