#include "analysis/Names.h"

namespace gimlet {

Names::Names(const Snapshot& snapshot) : m_form(snapshot.form)
{
    if (m_form != Form::Gimple)
        return;
    std::vector<std::string_view> definedAgain;
    for (const Line& line : snapshot.lines) {
        for (const Name& name : line.statement->names) {
            if (name.role == NameRole::Definition && !m_defined.insert(name.in(line.statement->text)).second)
                definedAgain.push_back(name.in(line.statement->text));
        }
    }
    for (const std::string_view name : definedAgain)
        m_defined.erase(name);
}

bool Names::contains(std::string_view name) const
{
    return m_form == Form::Rtl || isDefaultDefinition(name) || m_defined.contains(name);
}

} // namespace gimlet
