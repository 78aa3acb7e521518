#pragma once

#include "links/Remarks.h"
#include "links/Vanished.h"
#include "session/Navigator.h"

namespace gimlet {

struct Annotations {
    std::vector<PlacedRemark> remarks;
    std::vector<Vanished> vanished;
    /// Places in `remarks`, by what tells their statement from others through the passes.
    std::unordered_multimap<Hash, std::size_t> remarksByStatement;
};

/// Works out, behind what the user looks at first, what the passes said and what they removed.
class Annotator : public QObject {
    Q_OBJECT

public:
    explicit Annotator(Navigator& navigator);

    /// Null until those of the function that is shown are ready.
    [[nodiscard]] const std::shared_ptr<const Annotations>& annotations() const { return m_annotations; }
    [[nodiscard]] std::vector<const PlacedRemark*> remarksOn(StatementAt statement) const;
    [[nodiscard]] bool isBusy() const { return m_job.isRunning(); }
    /// A lesson withholds them, since they would give away what later passes do.
    void setWithheld(bool withheld);

Q_SIGNALS:
    void changed();

private:
    void follow();

    Navigator& m_navigator;
    std::weak_ptr<const Timeline> m_timeline;
    std::shared_ptr<const Annotations> m_annotations;
    bool m_withheld = false;
    LatestJob m_job;
};

} // namespace gimlet
