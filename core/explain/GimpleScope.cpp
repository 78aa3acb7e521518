#include "explain/GimpleScope.h"

#include "dumps/StatementSides.h"
#include "explain/Glossary.h"
#include "ir/Text.h"

namespace gimlet {
namespace {

/// What a name says of the pass that made it up; empty for one that the program could have chosen.
Prose originOf(std::string_view variable)
{
    const std::size_t dot = variable.find('.');
    if (dot == std::string_view::npos || dot == 0)
        return {};
    const std::string_view stem = variable.substr(0, dot);
    if (const GlossaryRow& row = lookUp(Glossary::GimpleNames, variable.substr(0, dot + 1)))
        return say(row[0]);
    if (const GlossaryRow& row = lookUp(Glossary::GimpleNames, stem.substr(0, stem.find('_') + 1)))
        return say(row[0]);
    return say("a name that GCC made from %1 and a number", Prose::code(stem));
}

} // namespace

GimpleScope::GimpleScope(const Snapshot& snapshot, bool isInSsaForm) : m_names(snapshot), m_isInSsaForm(isInSsaForm)
{
    const std::string_view signature = snapshot.signature;
    if (const std::optional<std::size_t> open = startOfArguments(signature)) {
        int depth = 0;
        for (std::size_t at = *open, start = at + 1; at < signature.size(); ++at) {
            depth += contains("(<", signature.substr(at, 1)) ? 1 : contains(")>", signature.substr(at, 1)) ? -1 : 0;
            if (depth == 0 || (depth == 1 && signature[at] == ',')) {
                declare(signature.substr(start, at - start), true);
                start = at + 1;
            }
        }
    }
    for (const Line& line : snapshot.lines) {
        const std::string_view text = line.statement->text;
        if (line.statement->kind != StatementKind::Declaration || !text.ends_with(';'))
            continue;
        const std::size_t alias = text.find(" [value-expr");
        Declared* declared = declare(text.substr(0, std::min({text.find(" = "), alias, text.size() - 1})), false);
        // Such a variable only stands for something else, such as the result, whose pointer then takes its name.
        if (declared && alias != std::string_view::npos)
            *declared = {{}, true, true};
    }
    for (const Line& line : snapshot.lines) {
        for (const Name& name : line.statement->names) {
            const std::string_view text = name.in(line.statement->text);
            if (const auto found = m_declared.find(variableOf(text)); found != m_declared.end() && isSsaName(text))
                found->second.hasVersions = true;
        }
    }
}

GimpleScope::Declared* GimpleScope::declare(std::string_view declaration, bool isParameter)
{
    declaration = trimmed(declaration);
    const std::size_t space = declaration.rfind(' ');
    if (space == std::string_view::npos)
        return nullptr;
    const std::string_view declarator = declaration.substr(space + 1);
    const std::string_view name = declarator.substr(0, declarator.find('['));
    std::string_view base = declaration.substr(0, space);
    for (const std::string_view storage : {"static ", "register ", "extern "})
        skip(base, storage);
    const std::string type = std::string(base).append(declarator.substr(name.size()));
    const auto [entry, isNew] = m_declared.try_emplace(withoutEntryMark(name), Declared{type});
    if (!isNew && entry->second.type != type)
        entry->second.type.clear();
    (isParameter ? entry->second.asParameter : entry->second.asLocal) = true;
    return &entry->second;
}

const GimpleScope::Declared* GimpleScope::find(std::string_view name) const
{
    auto found = m_declared.find(withoutEntryMark(name));
    if (found == m_declared.end() && isSsaName(name))
        found = m_declared.find(variableOf(name));
    return found == m_declared.end() ? nullptr : &found->second;
}

std::string_view GimpleScope::typeOf(std::string_view name) const
{
    const Declared* declared = find(name);
    // Beside versions of a local, the bare name may be that of a global.
    return declared && (isSsaName(name) || !declared->hasVersions) ? declared->type : std::string_view();
}

bool GimpleScope::holdsAddress(std::string_view destination) const
{
    return isSsaName(destination.substr(0, destination.find("(ab)"))) || (!m_isInSsaForm && isPointer(destination));
}

bool GimpleScope::isPointer(std::string_view name) const
{
    std::string_view type = typeOf(name);
    for (const std::string_view qualifier : {" restrict", " const"}) {
        if (type.ends_with(qualifier))
            type.remove_suffix(qualifier.size());
    }
    return type.ends_with('*') || type.ends_with('&') || (contains(type, "(*") && type.ends_with(')'));
}

Prose GimpleScope::meaningOf(std::string_view name) const
{
    Prose meaning = isSsaName(name) ? meaningOfSsaName(name) : meaningOfVariable(name);
    if (const std::string_view type = typeOf(name); !type.empty())
        meaning.addSentence(say("its type is %1", Prose::code(type)));
    return meaning;
}

Prose GimpleScope::meaningOfSsaName(std::string_view name) const
{
    const std::string_view variable = variableOf(name);
    const Declared* declared = find(name);
    Prose meaning;
    if (isDefaultDefinition(name)) {
        const bool isParameter = declared && declared->asParameter && !declared->asLocal;
        const bool isLocal = declared && !declared->asParameter && !variable.empty();
        meaning.addSentence(say(isParameter ? "the value that the caller passed for the parameter %1"
                                : isLocal   ? "%1 before anything was assigned to it, so its value is undefined"
                                            : "whatever it held when the function was entered",
                                Prose::code(variable)));
        meaning.addSentence(say("`(D)` marks a default definition: no statement sets it"));
        return meaning;
    }
    // A name with no variable behind it is declared with its number.
    const Prose origin = m_declared.contains(name) && lookUp(Glossary::GimpleNames, variable)
                             ? say(lookUp(Glossary::GimpleNames, variable)[0])
                             : originOf(variable);
    if (variable.empty())
        meaning.addSentence(say("a temporary that GCC made up"));
    else if (!origin.empty())
        meaning.addSentence(origin);
    else if (m_declared.contains(name))
        meaning.addSentence(say("a value that GCC named after %1", Prose::code(variable)));
    else
        meaning.addSentence(say("one version of the variable %1", Prose::code(variable)));
    meaning.addSentence(say("it is an SSA name: exactly one statement sets it"));
    return meaning;
}

Prose GimpleScope::meaningOfVariable(std::string_view name) const
{
    const Declared* declared = find(name);
    Prose meaning;
    if (name == "<retval>")
        meaning.addSentence(say("the object in which the function returns its result"));
    else if (const Prose origin = originOf(name); !origin.empty())
        meaning.addSentence(origin);
    else if (!declared)
        meaning.addSentence(say("a name that this function does not declare, such as a global variable or a function"));
    else
        meaning.addSentence(
            say(declared->asParameter && !declared->asLocal && !declared->hasVersions ? "a parameter" : "a variable"));
    if (declared && m_isInSsaForm)
        meaning.addSentence(say("it has no version number, because GCC treats it as memory here"));
    return meaning;
}

} // namespace gimlet
