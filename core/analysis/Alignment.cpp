#include "analysis/Alignment.h"

#include "analysis/LocalLabels.h"
#include "analysis/Sequences.h"

#include <map>
#include <unordered_map>

namespace gimlet {
namespace {

std::vector<Hash> passesOf(const Timeline& timeline)
{
    std::vector<Hash> passes;
    for (const Step& step : timeline.steps())
        passes.push_back(hashOf(std::string_view(step.pass.toString())));
    return passes;
}

/// While GCC rearranges blocks it keeps jump tables where no dump prints them.
bool hidesJumpTable(const Snapshot& snapshot)
{
    const auto isTable = [](const Line& line) { return line.statement->kind == StatementKind::JumpTable; };
    const auto usesTable = [](const Line& line) {
        return line.statement->kind == StatementKind::JumpInsn && contains(line.statement->text, "use(L");
    };
    return std::ranges::none_of(snapshot.lines, isTable) && std::ranges::any_of(snapshot.lines, usesTable);
}

/// A function's lines, with the labels of constants replaced by the data that they hold and other labels by nothing.
struct Code {
    Code(const Assembly& assembly, IdRange<AsmLineId> range)
    {
        const std::unordered_map<std::string_view, Hash> data = constantsOf(assembly);
        for (const AsmLineId id : range) {
            if (!assembly.lines[id].isProgram())
                continue;
            lines.push_back(id);
            labels.emplace_back();
            const std::string text = withLabelsReplaced(assembly.lines[id].text, [&](std::string_view label) {
                if (const auto constant = data.find(label); constant != data.end())
                    return std::to_string(constant->second);
                labels.back().push_back(label);
                return std::string();
            });
            Hash key = 0;
            for (std::string_view rest = text; !rest.empty();) {
                const auto isPartOfName = [](char c) { return (isWordCharacter(c) && c != '$') || c == '.'; };
                std::string_view word(rest.begin(),
                                      std::max(rest.begin() + 1, std::ranges::find_if_not(rest, isPartOfName)));
                rest.remove_prefix(word.size());
                const auto constant = data.find(word);
                key = mix(key, constant == data.end() ? hashOf(word) : constant->second);
            }
            keys.push_back(key);
        }
    }

    std::vector<AsmLineId> lines;
    std::vector<Hash> keys;
    std::vector<std::vector<std::string_view>> labels;
};

} // namespace

std::vector<AlignedPass> alignTimelines(const Timeline& first, const Timeline& second, const Relocation& relocate,
                                        const std::stop_token& stop)
{
    std::vector<AlignedPass> passes;
    AlignedPass pass;
    for (const AlignedPair& pair : align(passesOf(first), passesOf(second))) {
        if (stop.stop_requested())
            break;
        pass.first = pair.first < 0 ? std::nullopt : std::optional(StepId(pair.first));
        pass.second = pair.second < 0 ? std::nullopt : std::optional(StepId(pair.second));
        pass.firstState = pass.first.value_or(pass.firstState);
        pass.secondState = pass.second.value_or(pass.secondState);
        // Two functions that no pass has touched are as equal or as different as they were.
        if ((pass.first && first[*pass.first].changed) || (pass.second && second[*pass.second].changed))
            pass.differs =
                (pass.differs && hidesJumpTable(*first[pass.firstState].snapshot)) ||
                matchBuilds(*second[pass.secondState].snapshot, *first[pass.firstState].snapshot, relocate).changed();
        passes.push_back(pass);
    }
    return passes;
}

std::vector<AlignedLine> alignAssembly(const Assembly& before, IdRange<AsmLineId> beforeLines, const Assembly& after,
                                       IdRange<AsmLineId> afterLines)
{
    const Code first(before, beforeLines);
    const Code second(after, afterLines);
    const std::vector<AlignedPair> pairs = align(first.keys, second.keys);
    std::map<std::string_view, std::string_view> newLabels;
    for (const AlignedPair& pair : pairs) {
        const auto index = std::size_t(pair.first);
        if (pair.isCommon() && before.lines[first.lines[index]].kind == AsmLineKind::Label &&
            !first.labels[index].empty())
            newLabels[first.labels[index].front()] = second.labels[std::size_t(pair.second)].front();
    }
    const auto becomes = [&](std::string_view oldLabel, std::string_view newLabel) {
        return newLabels.emplace(oldLabel, newLabel).first->second == newLabel;
    };

    // Lines that take each other's place share a row. `open` is the first row that still lacks its second side.
    std::vector<AlignedLine> lines;
    std::size_t open = 0;
    for (const auto [a, b] : pairs) {
        if (b < 0) {
            lines.push_back({first.lines[std::size_t(a)], {}, true});
        } else if (a < 0) {
            if (open == lines.size())
                lines.push_back({{}, {}, true});
            lines[open++].after = second.lines[std::size_t(b)];
        } else {
            lines.push_back(
                {first.lines[std::size_t(a)], second.lines[std::size_t(b)],
                 !std::ranges::equal(first.labels[std::size_t(a)], second.labels[std::size_t(b)], becomes)});
            open = lines.size();
        }
    }
    return lines;
}

} // namespace gimlet
