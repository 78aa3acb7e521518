#include "explain/MachineDescription.h"

#include "ir/Text.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

QJsonObject fieldsOf(std::string_view line)
{
    const std::string_view json = line.substr(line.rfind('\t') + 1);
    return QJsonDocument::fromJson(QByteArray::fromRawData(json.data(), qsizetype(json.size()))).object();
}

std::string textOf(const QJsonValue& value)
{
    return value.toString().toStdString();
}

PatternOperand operandOf(const QJsonValue& json)
{
    PatternOperand operand{json["number"_L1].toInt(), textOf(json["mode"_L1]), textOf(json["predicate"_L1]),
                           textOf(json["constraint"_L1])};
    for (const QString& index : json["path"_L1].toString().split(u' ', Qt::SkipEmptyParts))
        operand.path.push_back(index.toUInt());
    return operand;
}

} // namespace

MachineDescription::MachineDescription(const std::string& path)
    : m_file(std::make_unique<QFile>(QString::fromStdString(path)))
{
    if (const uchar* bytes = m_file->open(QIODevice::ReadOnly) ? m_file->map(0, m_file->size()) : nullptr)
        m_text = {reinterpret_cast<const char*>(bytes), std::size_t(m_file->size())};
}

MachineDescription::~MachineDescription() = default;

std::string_view MachineDescription::lineAround(std::size_t offset) const
{
    const std::size_t start = m_text.rfind('\n', offset) + 1;
    return m_text.substr(start, m_text.find('\n', start) - start);
}

std::string_view MachineDescription::entry(std::string_view kind, int number) const
{
    const std::string head = std::string(kind) + '\t' + std::to_string(number) + '\t';
    const std::size_t at = m_text.starts_with(head) ? 0 : m_text.find('\n' + head);
    return at == npos ? std::string_view() : lineAround(at + 1);
}

Definition MachineDescription::read(std::string_view line) const
{
    const QJsonObject fields = fieldsOf(line);
    const QJsonObject source = fieldsOf(entry("source", fields["source"_L1].toInt()));
    Definition definition;
    definition.kind = takeUntil(line, '\t');
    std::string_view number = takeUntil(line, '\t');
    definition.number = takeNumber(number).value_or(0);
    definition.name = takeUntil(line, '\t');
    definition.file = textOf(source["file"_L1]);
    definition.line = source["line"_L1].toInt();
    definition.text = textOf(source["text"_L1]);
    definition.pattern = textOf(fields["pattern"_L1]);
    definition.condition = textOf(fields["condition"_L1]);
    definition.outputTemplate = textOf(fields["template"_L1]);
    definition.replacement = textOf(fields["replacement"_L1]);
    for (const QJsonValue operand : fields["operands"_L1].toArray())
        definition.operands.push_back(operandOf(operand));
    return definition;
}

std::optional<Definition> MachineDescription::insn(int code) const
{
    const std::string_view line = entry("insn", code);
    return line.empty() ? std::nullopt : std::optional(read(line));
}

std::vector<Definition> MachineDescription::named(std::string_view name) const
{
    const std::string field = '\t' + std::string(name) + "\t{\"source\"";
    std::vector<Definition> definitions;
    for (std::size_t at = m_text.find(field); at != npos; at = m_text.find(field, at + 1))
        definitions.push_back(read(lineAround(at)));
    return definitions;
}

} // namespace gimlet
