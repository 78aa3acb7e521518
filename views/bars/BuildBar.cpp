#include "bars/BuildBar.h"

#include "controls/Mnemonic.h"
#include "links/Wording.h"
#include "painting/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTextDocument>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr int depthRole = Qt::UserRole + 1;
constexpr int indentPerLevel = 18;

class OutlineModel : public QAbstractListModel {
public:
    OutlineModel(OutlinePtr outline, QObject* parent) : QAbstractListModel(parent), m_outline(std::move(outline)) {}

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return m_outline && !parent.isValid() ? int(m_outline->size()) : 0;
    }

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return index.isValid() && entryAt(index).function ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags;
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid())
            return {};
        const OutlineEntry& entry = entryAt(index);
        switch (role) {
        case Qt::DisplayRole:
            return entry.remark.isEmpty() ? entry.label : u"%1  (%2)"_s.arg(entry.label, entry.remark);
        case Qt::ToolTipRole:
            return entry.function ? u"<p>%1</p>"_s.arg(toQString(entry.signature).toHtmlEscaped()) : QVariant();
        case Qt::UserRole:
            return toQString(entry.symbol);
        case depthRole:
            return entry.depth;
        default:
            return {};
        }
    }

private:
    [[nodiscard]] const OutlineEntry& entryAt(const QModelIndex& index) const
    {
        return (*m_outline)[std::size_t(index.row())];
    }

    OutlinePtr m_outline;
};

/// Indents in the open list only, so that the closed box shows a clean name.
class OutlineDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem indented = option;
        indented.rect.setLeft(option.rect.left() + indentPerLevel * index.data(depthRole).toInt());
        QStyledItemDelegate::paint(painter, indented, index);
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {100, option.fontMetrics.height() + 6};
    }
};

QLabel* labelFor(const QString& text, QWidget* field)
{
    auto* label = new QLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setBuddy(field);
    field->setAccessibleName(text);
    return label;
}

} // namespace

BuildBar::BuildBar(Builder& builder, Navigator& navigator) : m_builder(builder), m_navigator(navigator)
{
    auto* list = new QListView;
    list->setUniformItemSizes(true);
    list->setMinimumWidth(640);
    list->setTextElideMode(Qt::ElideMiddle);
    m_functions->setView(list);
    m_functions->setItemDelegate(new OutlineDelegate(this));
    m_functions->setFont(codeFont());
    m_functions->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_functions->setMinimumContentsLength(16);
    m_functions->setMaxVisibleItems(26);
    m_compilers->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_compilers->setMinimumContentsLength(17);
    m_compilers->setMaximumWidth(260);
    m_flags->setFont(codeFont());
    m_flags->setPlaceholderText(tr("more flags"));
    m_flags->setAccessibleName(tr("More flags"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 4, 10, 4);
    row->setSpacing(8);
    row->addWidget(labelFor(tr("Function"), m_functions));
    row->addWidget(m_functions, 1);
    m_compilerLabel = labelFor(tr("Compiler"), m_compilers);
    row->addWidget(m_compilerLabel);
    row->addWidget(m_compilers);
    auto* levels = new QHBoxLayout;
    levels->setSpacing(0);
    row->addLayout(levels);
    row->addWidget(m_flags, 1);
    for (const QString& level : BuildSettings::levels()) {
        auto* button =
            m_levels.emplace_back(new FlatButton(level, tr("Compile with %1").arg(level), FlatButton::Look::Filled));
        button->setFont(codeFont());
        button->setCheckable(true);
        levels->addWidget(button);
        connect(button, &FlatButton::clicked, this, [this, level] { chooseLevel(level); });
    }

    connect(m_flags, &QLineEdit::editingFinished, this, &BuildBar::applyFlags);
    connect(m_functions, &QComboBox::activated, this,
            [this] { m_navigator.showFunction(m_functions->currentData().toString().toStdString()); });
    connect(m_compilers, &QComboBox::activated, this,
            [this] { m_builder.chooseCompiler(m_compilers->currentData().toString()); });
    connect(&navigator, &Navigator::contentChanged, this, &BuildBar::showFunctions);
    connect(&builder, &Builder::settingsChanged, this, &BuildBar::showSettings);
    connect(&builder, &Builder::compilersChanged, this, &BuildBar::showCompilers);
    showSettings();
}

void BuildBar::addMenuButton(QMenu& menu)
{
    auto* button = new QPushButton(withoutMnemonic(menu.title()));
    button->setMenu(&menu);
    layout()->addWidget(button);
}

void BuildBar::allowSettings(bool allowed)
{
    for (QWidget* widget : QList<QWidget*>{m_compilerLabel, m_compilers, m_flags})
        widget->setVisible(allowed);
    for (FlatButton* level : m_levels)
        level->setVisible(allowed);
}

void BuildBar::openFunctionList()
{
    m_functions->setFocus();
    m_functions->showPopup();
}

void BuildBar::editFlags()
{
    m_flags->setFocus();
    m_flags->selectAll();
}

void BuildBar::chooseLevel(const QString& level)
{
    BuildSettings settings = m_builder.settings();
    settings.moreFlags = m_flags->text();
    settings.setLevel(level);
    m_builder.setSettings(settings);
    showSettings();
}

void BuildBar::applyFlags()
{
    BuildSettings settings = m_builder.settings();
    settings.moreFlags = m_flags->text();
    m_builder.setSettings(settings);
}

void BuildBar::showFunctions()
{
    const OutlinePtr& outline = m_builder.outline();
    if (std::exchange(m_listed, outline) != outline)
        m_functions->setModel(new OutlineModel(outline, m_functions));
    const auto isShown = [this](const OutlineEntry& entry) {
        return entry.function && entry.symbol == m_navigator.selection().function;
    };
    m_functions->setCurrentIndex(
        outline && m_navigator.links() ? int(std::ranges::find_if(*outline, isShown) - outline->begin()) : -1);
}

void BuildBar::showSettings()
{
    const BuildSettings& settings = m_builder.settings();
    for (FlatButton* button : m_levels)
        button->setChecked(button->text() == settings.effectiveLevel());
    if (m_flags->text() != settings.moreFlags)
        m_flags->setText(settings.moreFlags);
    showCompilers();
}

void BuildBar::showCompilers()
{
    m_compilers->clear();
    for (const auto& [name, title, details] : m_builder.compilers()) {
        m_compilers->addItem(title, name);
        m_compilers->setItemData(m_compilers->count() - 1, Qt::convertFromPlainText(details), Qt::ToolTipRole);
    }
    m_compilers->setCurrentIndex(m_compilers->findData(m_builder.compilerInUse()));
}

} // namespace gimlet
