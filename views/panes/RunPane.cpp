#include "panes/RunPane.h"

#include "painting/Theme.h"

#include <QAction>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr qsizetype charactersPrintedAtOnce = 8192;
/// Qt lays out a whole line again for each piece that is added to it.
constexpr qsizetype longestLine = 4096;
/// A terminal takes 4095 bytes to a line.
constexpr int longestTypedLine = 1000;

} // namespace

QString titleOf(StepUnit unit)
{
    switch (unit) {
    case StepUnit::Line:
        return RunPane::tr("By Line");
    case StepUnit::Statement:
        return RunPane::tr("By Statement");
    case StepUnit::Block:
        return RunPane::tr("By Block");
    case StepUnit::Instruction:
        break;
    }
    return RunPane::tr("By Instruction");
}

RunPane::RunPane(Runner& runner) : Pane(u"run"_s, tr("Run")), m_runner(runner)
{
    for (const StepUnit unit : allStepUnits)
        m_units->addItem(titleOf(unit));
    m_units->setAccessibleName(tr("What a step is"));
    m_units->setFocusPolicy(Qt::TabFocus);
    m_buttons->setContentsMargins(4, 3, 4, 0);
    m_buttons->setSpacing(3);
    m_buttons->addStretch();
    m_buttons->addWidget(m_units);
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    m_status->setContentsMargins(8, 2, 4, 3);
    m_output->setAccessibleName(tr("Output"));
    m_output->setPlaceholderText(tr("Output"));
    m_output->setReadOnly(true);
    m_output->setUndoRedoEnabled(false);
    for (QPlainTextEdit* text : {m_output, m_input}) {
        text->setFont(codeFont());
        text->setMinimumSize(60, 24);
        text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    m_output->setLineWrapMode(QPlainTextEdit::NoWrap);

    auto* console = new QVBoxLayout;
    console->addWidget(m_output, 1);
    console->addWidget(makeTypingRow());
    auto* columns = new QHBoxLayout;
    columns->setContentsMargins(4, 0, 4, 4);
    columns->setSpacing(4);
    columns->addLayout(console, 2);
    columns->addWidget(makeSettings(), 1);
    body().addLayout(m_buttons);
    body().addWidget(m_status);
    body().addLayout(columns, 1);
    widget()->setFocusProxy(m_output);

    m_printing.setSingleShot(true);
    connect(&m_printing, &QTimer::timeout, this, &RunPane::printMore);
    connect(m_units, &QComboBox::activated, this, [this](int index) { m_runner.setUnit(StepUnit(index)); });
    connect(&runner, &Runner::changed, this, &RunPane::showState);
    connect(&runner, &Runner::printed, this, &RunPane::print);
    connect(&runner, &Runner::started, this, [this] {
        m_unprinted.clear();
        m_output->clear();
    });
    showState();
}

QWidget* RunPane::makeSettings()
{
    m_arguments->setAccessibleName(tr("Arguments"));
    m_arguments->setPlaceholderText(tr("Arguments"));
    m_arguments->setToolTip(tr("Quotes work as in a shell, and nothing is expanded."));
    m_input->setAccessibleName(tr("Input"));
    m_input->setPlaceholderText(tr("Input"));
    m_input->setToolTip(tr("All that the program can read. Leave it empty to type while the program runs."));
    m_input->setTabChangesFocus(true);
    connect(m_arguments, &QLineEdit::textChanged, &m_runner, &Runner::setArguments);
    connect(m_arguments, &QLineEdit::returnPressed, this, [this] {
        m_runner.stop();
        m_runner.go(Stride::Kind::Run);
    });
    connect(m_input, &QPlainTextEdit::textChanged, this, [this] { m_runner.setInput(m_input->toPlainText()); });
    auto* settings = new QWidget;
    auto* column = new QVBoxLayout(settings);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_arguments);
    column->addWidget(m_input, 1);
    return settings;
}

QWidget* RunPane::makeTypingRow()
{
    m_typed->setAccessibleName(tr("A line for the program"));
    m_typed->setPlaceholderText(tr("A line for the program"));
    m_typed->setMaxLength(longestTypedLine);
    auto* end = new FlatButton(tr("End Input"), tr("Tell the program that no more input will come"));
    connect(m_typed, &QLineEdit::returnPressed, this, [this] {
        m_runner.typeLine(m_typed->text());
        m_typed->clear();
    });
    connect(end, &FlatButton::clicked, &m_runner, &Runner::endInput);
    m_typingRow = new QWidget;
    auto* row = new QHBoxLayout(m_typingRow);
    row->setContentsMargins({});
    row->addWidget(m_typed, 1);
    row->addWidget(end);
    return m_typingRow;
}

void RunPane::addButton(QAction& action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(&action);
    button->setFocusPolicy(Qt::TabFocus);
    m_buttons->insertWidget(m_buttons->count() - 2, button);
}

void RunPane::editArguments()
{
    takeFocus();
    m_arguments->setFocus();
}

void RunPane::showState()
{
    m_units->setCurrentIndex(int(m_runner.unit()));
    m_status->setText(m_runner.statusText());
    setNotice(m_runner.notices().join(u' '));
    // Once it has been asked for, the row stays, so that the keyboard does not jump between two lines.
    const bool hadFocus = m_typed->hasFocus();
    m_typingRow->setVisible(m_runner.readsTyping() && (m_runner.waitsForInput() || !m_typingRow->isHidden()));
    if (m_runner.waitsForInput()) {
        takeFocus();
        m_typed->setFocus();
    } else if (hadFocus && m_typingRow->isHidden()) {
        m_output->setFocus();
    }
}

void RunPane::print(const QString& text)
{
    m_unprinted += text;
    if (!m_printing.isActive())
        printMore();
}

/// A flood goes in a piece at each turn of the event loop.
void RunPane::printMore()
{
    QScrollBar& bar = *m_output->verticalScrollBar();
    const bool followsEnd = bar.value() == bar.maximum();
    const bool splitsPair =
        m_unprinted.size() > charactersPrintedAtOnce && m_unprinted[charactersPrintedAtOnce].isLowSurrogate();
    const QString piece = m_unprinted.left(charactersPrintedAtOnce + (splitsPair ? 1 : 0));
    m_unprinted.remove(0, piece.size());
    QTextCursor end(m_output->document());
    end.movePosition(QTextCursor::End);
    end.insertText(end.block().length() > longestLine ? u'\n' + piece : piece);
    if (followsEnd)
        bar.setValue(bar.maximum());
    if (!m_unprinted.isEmpty())
        m_printing.start(1);
}

void RunPane::perform(EditVerb verb)
{
    if (verb == EditVerb::Copy)
        m_output->copy();
    else if (verb == EditVerb::SelectAll)
        m_output->selectAll();
}

QVariantMap RunPane::options() const
{
    return {{u"unit"_s, int(m_runner.unit())}};
}

void RunPane::setOptions(const QVariantMap& options)
{
    m_runner.setUnit(StepUnit(std::clamp(options.value(u"unit"_s).toInt(), 0, int(allStepUnits.size()) - 1)));
}

} // namespace gimlet
