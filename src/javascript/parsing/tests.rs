use oxc_allocator::Allocator;
use oxc_parser::Parser;
use oxc_parser::config::TokensParserConfig;
use oxc_span::SourceType;

use super::depth::rough_depth;
use super::lexer::Lexer;
use super::limits::{Limit, levels, room_for};
use super::token::Kind;

fn count(code: &str) -> Result<usize, Limit> {
    levels(code, SourceType::tsx().with_module(true)).map_err(|refusal| refusal.limit)
}

#[test]
fn long_code_is_no_deeper_than_a_few_of_its_parts() {
    let shapes = [
        ("[", "f('((', (a) / 2, /[/(]/, `${b}(`), // (\n", "]"),
        ("x = {", "a: b as C<D, E>, f() { g }, [h]: () => i, j: () => x < y, ", "}"),
        ("", "const a = ref<Array<A>>([])\n", ""),
        ("", "[a] = (b);", ""),
        ("", "const é = a < b /* ( */\nimport c from './c' // 中\n", ""),
        (
            "",
            "function f() { return 1 } /[(']/.test(a); if (a) /[(]/.test(b); else { c = d++ / 2 / e }\n",
            "",
        ),
        ("", "for (let i = 0; i < (n = f() / 2); i++) {} class A {}", ""),
        (
            "",
            "f<A<{ [key: string]: B<C[], (d: D) => E<F>> }>>(({ a = /'/, [b]: c }) => ({ d() { e = 1 } }));",
            "",
        ),
        ("", "type A<T> = T extends (infer U extends B)[] ? U : T extends C<infer V> ? V : never\n", ""),
        ("x = [", "of < a ? is < b ? 0 : 1 : 2, ", "]"),
        ("enum A {", "B = 1 << 0, // <\nC = 1 << D, E = F << 2,", "}"),
        ("x = [", "1 << 0, a << 1, ", "]"),
        ("class A {", "@B() #c = 1\n d<T>(): E { return this.#c\n / 2 }\n", "}"),
        ("interface A {", "b?: <T>(c: T) => D<T>;\n'e': F\n", "}"),
        ("", "a = <T,>(b) => <C<T> d='(\\' e={{ f }}>it's (1 // {g < 1 ? <h.i /> : <b>(j)</b>}</C>\n", ""),
        ("x = <a>", "<b c={d}>:( {e}</b>", "</a>"),
    ];
    for (before, part, after) in shapes {
        let [few, many] =
            [3, 500].map(|times| count(&[before, &part.repeat(times), after].concat()).unwrap());
        assert_eq!(few, many, "{part}");
    }
}

#[test]
fn what_nests_across_commas_lines_and_semicolons_is_counted() {
    #[rustfmt::skip]
        let parts = [
            "if (a) b, c; else ", "if (a) b, c\nelse ", "if (a) {} else ", "if (a) do b; while (c); else ", "if (a)\n",
            "for await (a of b)\n", "a:\n", "a\n+ ", "a\nin ", "new\n", "abstract\nnew () => ", "A<B, ", "a<b>", "f()", "a``",
            "<a>", "<T = U, V = ", "[", "!", "a.", "`${", "a?b:", "typeof\u{a0}", "n\\u{65}w ",
        ];
    for code in parts.map(|part| part.repeat(100)) {
        assert!(count(&code).unwrap() >= 100 && rough_depth(code.as_bytes()).levels >= 100, "{code}");
    }
}

#[test]
fn brackets_cannot_hide_behind_a_slash_or_an_angle() {
    #[rustfmt::skip]
        let disguises = [
            "if (a) /'/; ", "a = {} /", "let a\n/'/; ", "a.if(b) /", "a++ /", "{} /`/; ", "a = {} < b > ", "a < <b>(c = ",
            "let a\n<b>'</b>; ", "let a: <T>(b: ", "a = 1. in /'/; ", "a = <b c='\\'/>; ",
        ];
    for disguise in disguises {
        assert!(count(&format!("{disguise}{}/", "[".repeat(1000))).unwrap() >= 1000, "{disguise}");
    }
}

#[test]
fn only_parentheses_that_may_be_parsed_twice_have_the_lower_limit() {
    assert_eq!(count(&"f(".repeat(4000)), Ok(4000));
    assert_eq!(count(&"(a=".repeat(4000)), Err(Limit::Depth));
}

#[test]
fn a_constraint_ends_with_its_type_argument() {
    let branch = "T extends A<infer B extends C, infer D extends E<F>> ? B : ";
    assert!(count(&format!("type G<T> = {} never", branch.repeat(100))).is_ok());
}

#[test]
fn guesses_inside_guesses_are_refused() {
    let ways = [
        ("a < (b = ", ")"),
        ("a << T>(b = ", ")"),
        ("a < B | /* ; */ ((c: '>', d = /[)]/ + ", "))"),
        ("a < { [", "]: B }"),
        ("a < `${ { m(b = ", ") } }`"),
        ("a < import('b', { with: ", "})"),
        ("a as ({ b = ", "}) => C"),
        ("a as ({ [", "]: b }) => C"),
        ("(infer A extends ", "? B : C)"),
    ];
    for (open, close) in ways {
        let [few, many] = [3, 20].map(|times| [open.repeat(times), close.repeat(times)].join("c"));
        assert!(count(&few).is_ok(), "{open}");
        assert_eq!(room_for(&many, SourceType::ts()).map_err(|it| it.limit), Err(Limit::Readings), "{open}");
    }
}

/// Each tail has a bracket that only one of its readings sees.
#[test]
fn the_lexer_sees_the_brackets_that_oxc_sees() {
    #[rustfmt::skip]
    let pieces = [
        "", "a", "1", "1.", "'a'", "`a`", "`${a}`", "(a)", "[a]", "{}", "\n", ";", ".", "?.", "=", "=>", ":", "?", "!", "++", ">",
        "<T>", "/a/", "<a/>", "if", "if (a)", "for (a of", "for await (a of b)", "do; while (a)", "else", "let", "let a", "let a:",
        "type A =", "as", "of", "in", "void", "const", "await", "yield", "async", "new", "typeof", "class", "class A {}",
        "function", "function f() {}", "import 'a'", "export default", "break", "// a\n", "/* a\n */", "\u{2028}", "é",
    ];
    let tails = [
        "/[a]/g",
        "/[a]/g)",
        "<a>[b]</a>",
        "<T>([a]) => b",
        "<T>([a])</T>",
        "<T,>([a]) => b",
        "<a>[b]/c/g",
        "/[a]/g }",
        "\n(a) /[b]/g",
    ];
    let mut compared = 0;
    for language in [SourceType::tsx().with_module(true), SourceType::script().with_jsx(true)] {
        for (head, second) in pieces.iter().flat_map(|first| pieces.map(|second| (first, second))) {
            for (lead, tail) in ["", "a as", "let a:"].iter().flat_map(|lead| tails.map(|tail| (lead, tail)))
            {
                let (code, allocator) = (format!("{lead} {head} {second} {tail}"), Allocator::default());
                let parsed = Parser::new(&allocator, &code, language).with_config(TokensParserConfig).parse();
                let ours: Vec<_> =
                    if parsed.panicked { continue } else { Lexer::new(&code, language).collect() };
                let known = ours.iter().find(|it| it.kind == Kind::Unknown).map_or(code.len(), |it| it.at);
                let theirs = parsed.tokens.iter().filter(|it| it.kind() == oxc_parser::Kind::LBrack);
                let theirs = theirs.map(|it| it.start() as usize).filter(|&at| at < known);
                assert!(theirs.eq(ours.iter().filter(|it| it.text == b"[").map(|it| it.at)), "{code:?}");
                compared += usize::from(known == code.len());
            }
        }
    }
    assert!(compared > 5000, "{compared}");
}
