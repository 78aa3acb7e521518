#pragma once

#include <QString>
#include <QStringList>

#include <random>

namespace gimlet::test {

/// Writes a random C program that prints the same whether `int` has 16 bits or 32, and does nothing undefined.
///
/// Every expression is cast to a type of fixed width. Arithmetic that can overflow is done on `1u * (uintN_t)x`, which
/// is unsigned and at least N bits wide on both machines. Expressions have no side effects, and calls are statements.
class RandomC {
public:
    explicit RandomC(unsigned seed);

    [[nodiscard]] QByteArray text() const { return m_text.toLatin1(); }

private:
    struct Type {
        int bits = 16;
        bool isSigned = false;

        [[nodiscard]] QString name() const { return QString(isSigned ? "int%1_t" : "uint%1_t").arg(bits); }
    };

    struct Function {
        QString name;
        std::vector<Type> parameters;
    };

    int below(qsizetype limit) { return int(m_random() % limit); }
    QString oneOf(const QStringList& choices) { return choices[below(choices.size())]; }
    Type anyType();
    QString constant(Type type);
    QString place(int depth);
    QString expression(Type type, int depth);
    QString operation(Type type, int depth);
    QString condition(int depth);
    QString call();
    QString block(int depth);
    QString statement(int depth);
    void addGlobals();
    void addFunction();

    std::mt19937_64 m_random;
    QString m_text;
    QStringList m_globals;
    QStringList m_locals;
    /// The counters of the loops around, which are read but not written.
    QStringList m_counters;
    std::vector<Function> m_functions;
    int m_statementsLeft = 0;
};

} // namespace gimlet::test
