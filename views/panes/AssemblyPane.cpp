#include "panes/AssemblyPane.h"

using namespace Qt::StringLiterals;

namespace gimlet {

AssemblyPane::AssemblyPane(AssemblyPresenter& presenter, Builder& builder)
    : ListingPane(u"assembly"_s, tr("Assembly"), presenter), m_presenter(presenter), m_builder(builder),
      m_att(addSwitch(u"AT&T"_s, tr("AT&T syntax"))), m_intel(addSwitch(u"Intel"_s, tr("Intel syntax (-masm=intel)")))
{
    const auto addOption = [this](const QString& name, const QString& text, bool AssemblyOptions::*option) {
        QAction* action = menu().addAction(text);
        action->setObjectName(name);
        action->setCheckable(true);
        m_options[action] = option;
        connect(action, &QAction::triggered, this, [this, option](bool checked) {
            AssemblyOptions chosen = m_presenter.options();
            chosen.*option = checked;
            m_presenter.setOptions(chosen);
        });
    };
    addOption(u"wholeFile"_s, tr("&Whole File"), &AssemblyOptions::wholeFile);
    addOption(u"directives"_s, tr("D&irectives"), &AssemblyOptions::directives);
    addOption(u"demangled"_s, tr("Demangled &Names"), &AssemblyOptions::demangled);
    m_intelAction = menu().addAction(tr("Intel &Syntax"));
    m_intelAction->setCheckable(true);

    connect(m_intelAction, &QAction::triggered, this, &AssemblyPane::setIntelSyntax);
    connect(m_att, &FlatButton::clicked, this, [this] { setIntelSyntax(false); });
    connect(m_intel, &FlatButton::clicked, this, [this] { setIntelSyntax(true); });
    connect(&builder, &Builder::runFinished, this, &AssemblyPane::showContent);
    connect(&builder, &Builder::settingsChanged, this, &AssemblyPane::showContent);
}

void AssemblyPane::setIntelSyntax(bool intel)
{
    BuildSettings settings = m_builder.settings();
    settings.setIntelSyntax(intel);
    m_builder.setSettings(settings);
    showContent();
}

void AssemblyPane::showContent()
{
    const bool intel = m_builder.settings().usesIntelSyntax();
    m_att->setChecked(!intel);
    m_intel->setChecked(intel);
    m_intelAction->setChecked(intel);
    m_att->setVisible(m_presenter.offersIntelSyntax());
    m_intel->setVisible(m_presenter.offersIntelSyntax());
    m_intelAction->setEnabled(m_presenter.offersIntelSyntax());
    for (const auto& [action, option] : m_options.asKeyValueRange())
        action->setChecked(m_presenter.options().*option);
    ListingPane::showContent();
}

QVariantMap AssemblyPane::options() const
{
    QVariantMap result;
    for (const auto& [action, option] : m_options.asKeyValueRange())
        result[action->objectName()] = m_presenter.options().*option;
    return result;
}

void AssemblyPane::setOptions(const QVariantMap& options)
{
    AssemblyOptions chosen;
    for (const auto& [action, option] : m_options.asKeyValueRange())
        chosen.*option = options.value(action->objectName(), chosen.*option).toBool();
    m_presenter.setOptions(chosen);
}

} // namespace gimlet
