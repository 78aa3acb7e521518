#include "core/languages/FrontEndTest.h"

namespace gimlet::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

class TinyErrors : public FrontEndTest {
protected:
    /// Each program is on line 2, after some declarations.
    void expectErrors(const std::vector<std::pair<QByteArray, QString>>& cases)
    {
        const QByteArray declarations = "var i : int; var x : float; var p : bool; var a : int[3]; "
                                        "type t : record f : int; end; var r : t;\n";
        for (const auto& [program, errors] : cases)
            EXPECT_EQ(errorsOf(declarations + program), errors) << program.data();
    }
};

TEST_F(TinyErrors, Tokens)
{
    expectErrors({{"i := 1 @ 2;", "2:8 stray '@' in program"},
                  {"write “a”;",
                   "2:7 stray '“' in program\n2:10 cannot write a value of type 'int[3]'\n2:11 stray '”' in program"},
                  {"\x01", "2:1 stray '\\001' in program"},
                  {"write \"open;\nwrite 1;", "2:7 missing terminating \" character"},
                  {"write \"open", "2:7 missing terminating \" character"},
                  {"write 2147483648;", "2:7 integer is larger than 2147483647"},
                  {"write 1" + QByteArray(39, '0') + ".;", "2:7 number is too large for 'float'"}});
}

TEST_F(TinyErrors, Syntax)
{
    expectErrors({{"end", "2:1 expected a statement before 'end'"},
                  {"i := 1;;", "2:8 expected a statement before ';'"},
                  {"i = 1;", "2:3 expected ':=' before '='"},
                  {"i := ;", "2:6 expected an expression before ';'"},
                  {"i := 1\nwrite i;", "2:7 expected ';' before 'write'"},
                  {"i := (1 + 2;", "2:12 expected ')' before ';'"},
                  {"var if : int;", "2:5 expected a name before 'if'"},
                  {"var b : 3;", "2:9 expected a type before '3'"},
                  {"var b : int[1:3];", "2:14 expected ']' before ':'"},
                  {"var b : record 1 end;", "2:16 expected a field or 'end' before '1'"},
                  {"write r.1;", "2:7 cannot write a value of type 't'\n2:8 expected ';' before '.1'"},
                  {"if p write 1; end", "2:6 expected 'then' before 'write'"},
                  {"while p then end", "2:9 expected 'do' before 'then'"},
                  {"for i := 1 do end", "2:12 expected 'to' before 'do'"},
                  {"while p do write 1;", "2:20 expected 'end' at end of input"}});
}

TEST_F(TinyErrors, Names)
{
    expectErrors({{"var i : float;", "2:5 'i' is already declared in this scope"},
                  {"type i : int;", "2:6 'i' is already declared in this scope"},
                  {"write I; write I;", "2:7 undeclared variable 'I'"},
                  {"if p then var k : int; end k := 1;", "2:28 undeclared variable 'k'"},
                  {"type list : record next : list; end;", "2:27 undeclared type 'list'"},
                  {"t := r;", "2:1 't' is a type, not a variable"},
                  {"var k : i;", "2:9 'i' is a variable, not a type"},
                  {"var k : record f : int; f : int; end;", "2:25 duplicate field 'f'"},
                  {"for x := 1 to 2 do end", "2:5 loop variable 'x' has type 'float', not 'int'"}});
}

TEST_F(TinyErrors, Types)
{
    expectErrors(
        {{"write i + p;", "2:9 invalid operands to binary '+' (have 'int' and 'boolean')"},
         {"write i % x;", "2:9 invalid operands to binary '%' (have 'int' and 'float')"},
         {"p := p = p;", "2:8 invalid operands to binary '=' (have 'boolean' and 'boolean')"},
         {"p := p and i;", "2:8 invalid operands to binary 'and' (have 'boolean' and 'int')"},
         {"p := \"a\" < a;", "2:10 invalid operands to binary '<' (have 'string' and 'int[3]')"},
         {"p := not i;", "2:6 invalid operand to unary 'not' (have 'int')"},
         {"p := -p;", "2:6 invalid operand to unary '-' (have 'boolean')"},
         {"x := 1 + 2;", "2:6 cannot assign a value of type 'int' to a place of type 'float'"},
         {"var b : int(1:3); b := a;", "2:24 cannot assign a value of type 'int[3]' to a place of type 'int(1:3)'"},
         {"var b : int[i]; var c : int[i]; b := c;", "2:38 cannot assign a value of type 'int[*]' to a place of type "
                                                     "'int[*]'; the two types are declared separately"},
         {"var s : record f : int; end; s := r;", "2:35 cannot assign a value of type 't' to a place of type 'record'"},
         {"type u : t; var s : u; s := r;", ""},
         {"if i then end", "2:4 condition has type 'int', not 'boolean'"},
         {"while x + 1 do end", "2:7 condition has type 'float', not 'boolean'"},
         {"for i := x to p do end",
          "2:10 loop bound has type 'float', not 'int'\n2:15 loop bound has type 'boolean', not 'int'"},
         {"var b : int[x];", "2:13 array bound has type 'float', not 'int'"},
         {"var b : int[0]; var c : int(2:2 - 1);",
          "2:12 an array needs at least one element\n2:28 an array needs at least one element"},
         {"write a[x];", "2:9 array index has type 'float', not 'int'"},
         {"write i[0];", "2:8 cannot index a value of type 'int'"},
         {"write a.f;", "2:8 request for field 'f' in a value of type 'int[3]', which is not a record"},
         {"write r.g;", "2:8 't' has no field named 'g'"},
         {"1 := i;", "2:1 only a variable, an element or a field can be given a value"},
         {"read i + 1;", "2:6 only a variable, an element or a field can be given a value"},
         {"read p; read a;", "2:6 cannot read a value of type 'boolean'\n2:14 cannot read a value of type 'int[3]'"},
         {"write p; write r;", "2:7 cannot write a value of type 'boolean'\n2:16 cannot write a value of type 't'"}});
}

TEST_F(TinyErrors, EachMistakeGivesOneErrorAndTheRestIsStillChecked)
{
    expectErrors({{"var b : ; b := 1; write b[2].f + 1;\nfor i = 1 to 2 do\nx := p;\nend\nwhile i < do write q; end",
                   "2:9 expected a type before ';'\n3:7 expected ':=' before '='\n"
                   "4:6 cannot assign a value of type 'boolean' to a place of type 'float'\n"
                   "6:11 expected an expression before 'do'\n6:20 undeclared variable 'q'"}});
}

TEST_F(TinyErrors, ShowTheLineWithACaretAndLeaveNoOutput)
{
    scratch.write("f.tiny", "\twrite \"é\" + 1; # \x1b[2J\r\nwrite 1");
    const ProcessResult result = gcctiny("f.tiny");
    EXPECT_EQ(result.exitCode, 1);
    EXPECT_EQ(QString(result.errors), "f.tiny:1:13: error: invalid operands to binary '+' (have 'string' and 'int')\n"
                                      "    1 |         write \"é\" + 1; #  [2J\n"
                                      "      |               ~~~~^~~\n"
                                      "f.tiny:2:8: error: expected ';' at end of input\n"
                                      "    2 | write 1\n"
                                      "      |        ^\n");
    EXPECT_EQ(scratch.entries(), QStringList{"f.tiny"});
}

TEST_F(TinyErrors, StopAfterAHundred)
{
    const QString errors = errorsOf(QByteArray(100000, '@'));
    EXPECT_EQ(errors.count("stray"), 100);
    EXPECT_THAT(errors.toStdString(), EndsWith("compilation terminated due to -fmax-errors=100."));
    EXPECT_EQ(gcctiny("-fmax-errors=2 f.tiny").errors.count("stray"), 2);
}

TEST_F(TinyErrors, NestingCompilesUpToTheLimitAndIsRefusedBeyondIt)
{
    const auto nest = [](const QByteArray& open, const QByteArray& middle, const QByteArray& close, int depth) {
        return open.repeated(depth) + middle + close.repeated(depth);
    };
    const std::vector<std::function<QByteArray(int)>> programs{
        [&](int depth) { return "write " + nest("(", "1", ")", depth) + ';'; },
        [&](int depth) { return "write " + nest("-", "1", "", depth) + ';'; },
        [&](int depth) { return "if " + nest("not ", "true", "", depth - 1) + " then end write 1;"; },
        [&](int depth) { return "var a : int[2]; a[1] := 1; write " + nest("a[", "1", "]", depth) + ';'; },
        [&](int depth) { return nest("if true then ", "write 1;", " end", depth); },
        [&](int depth) { return "var r : " + nest("record f : ", "int", "; end", depth) + "; write 1;"; },
        [&](int depth) { return "var a : " + nest("", "int", "[1]", depth) + "; write 1;"; }};
    for (const auto& program : programs) {
        EXPECT_EQ(outputOf(program(256), "-O2 -g"), "1");
        for (const int depth : {257, 50000}) {
            const QString errors = errorsOf(program(depth));
            EXPECT_THAT(errors.toStdString(), EndsWith("nested more than 256 levels deep"));
            EXPECT_EQ(errors.count('\n'), 0);
        }
    }
}

TEST_F(TinyErrors, OtherLimits)
{
    const auto chain = [](int operators) {
        return "var i : int; read i; write i" + QByteArray("+i").repeated(operators) + ';';
    };
    EXPECT_EQ(outputOf(chain(1000), "-O2 -fdump-lang-all", "2"), "2002");
    EXPECT_THAT(errorsOf(chain(1001)).toStdString(), HasSubstr("more than 1000 operators in a row"));
    EXPECT_EQ(errorsOf("var a : int[100000][100000];"), "1:12 type has more than 2147483647 bytes or elements");

    EXPECT_EQ(errorsOf("var " + QByteArray(255, 'x') + " : int;"), "");
    EXPECT_EQ(errorsOf("var " + QByteArray(256, 'x') + " : int;"), "1:5 name is longer than 255 characters");

    QString doubling = "type t0 : record end;";
    for (int level = 1; level < 60; ++level)
        doubling += QString("type t%1 : record a : t%2; b : t%2; end;").arg(level).arg(level - 1);
    EXPECT_THAT(errorsOf(doubling.toUtf8()).toStdString(), HasSubstr("more than 10000 fields"));

    EXPECT_EQ(errorsOf(QByteArray(20000, '\n')), "");
    EXPECT_THAT(errorsOf(QByteArray(20001, '\n')).toStdString(), HasSubstr("limit of 20000 lines"));
    EXPECT_EQ(errorsOf(QByteArray(1 << 20, ' ')), "");
    EXPECT_THAT(errorsOf(QByteArray((1 << 20) + 1, ' ')).toStdString(), HasSubstr("limit of 1048576 bytes"));
    EXPECT_THAT(errorsOf("\xFF\xFEw").toStdString(), HasSubstr("UTF-16"));
}

} // namespace
} // namespace gimlet::test
