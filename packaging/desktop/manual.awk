# Turns the output of gimlet --help into a man page.

function roff(text) {
    gsub(/\\/, "\\e", text)
    gsub(/-/, "\\-", text)
    return "\\&" text
}

BEGIN {
    print ".TH GIMLET 1 \"\" \"Gimlet " version "\" \"User Commands\""
    print ".SH NAME\ngimlet \\- show what GCC does to your code\n.SH SYNOPSIS"
}

NR == 1 || /^$/ { next }

/^[A-Z][a-z ]*:$/ {
    print ".SH " toupper(substr($0, 1, length($0) - 1))
    next
}

# Two spaces or more part a term from its meaning.
/^  [^ ]/ && match(substr($0, 3), /  +/) {
    print ".TP\n\\fB" roff(substr($0, 3, RSTART - 1)) "\\fR\n" roff(substr($0, 2 + RSTART + RLENGTH))
    next
}

{ print ".PP\n" roff($0) }

END {
    print ".SH SEE ALSO\n.BR gcc (1)\n.PP\nThe full manual is in\n.I share/doc/gimlet/docs\nunder Gimlet's prefix."
}
