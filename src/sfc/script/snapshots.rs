//! Examples of what becomes of a script. Parity with Vue is tested in Jest.

use insta::assert_snapshot;
use oxc_span::SourceType;

use super::{Component, CssVars, Settings, compile_plain, compile_setup, rewrite_default};
use crate::arena::Arena;
use crate::javascript::types::{TypeFile, TypeFiles};
use crate::options::Dialect;

#[derive(Default)]
struct Example {
    plain: &'static str,
    setup: &'static str,
    template: &'static str,
    css_vars: &'static [&'static str],
    /// The text of the only other file. Any import leads there.
    types: Option<&'static str>,
    is_typescript: bool,
}

impl Example {
    /// The module, or the fault and the text that it points at.
    fn compile(self) -> String {
        let (arena, file) = (Arena::default(), [self.plain, self.setup].join("\n"));
        let component = Component {
            file: &file,
            filename: "App.vue",
            setup: self.plain.len() + 1..file.len(),
            plain: 0..self.plain.len(),
            template: Some(self.template),
            css_vars: CssVars { id: "x", expressions: self.css_vars },
            binder: "export default ",
        };
        let load = &mut |_, _| {
            let text = self.types.ok_or_else(|| "there is no such file".to_owned())?;
            TypeFile::parse(&arena, "types.ts", [(text, SourceType::ts())])
        };
        let settings = settings(self.is_typescript);
        match TypeFiles::serve(load, |files| {
            compile_setup(&arena, &component, settings, files, &mut Vec::new())
        }) {
            Ok(module) => without_blank_lines(&module.text.code()),
            Err(fault) => format!("at `{}`: {}", &file[fault.range], fault.reason),
        }
    }
}

fn settings(is_typescript: bool) -> Settings {
    Settings {
        dialect: Dialect { typescript: is_typescript, jsx: false },
        is_typescript,
        ..Settings::default()
    }
}

fn without_blank_lines(code: &str) -> String {
    code.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

#[test]
fn imports_leave_setup_and_only_those_that_the_template_uses_are_returned() {
    let setup = "const count = ref(0)\nimport { ref } from 'vue'\nimport MyBox from './MyBox.vue'\n";
    assert_snapshot!(Example { setup, template: "<my-box/>", ..Example::default() }.compile(), @r"
    import { ref } from 'vue'
    import MyBox from './MyBox.vue'
    export default {
      __name: 'App',
      setup(__props) {
    const count = ref(0)
    return { __sfc: true,count, MyBox }
    }
    }
    ");
}

#[test]
fn macros_become_options_and_parameters() {
    let setup = "const props = defineProps(['a']), emit = defineEmits(['b']), c = 1\n\
                 defineOptions({ inheritAttrs: false })\n\
                 defineExpose({ c })";
    assert_snapshot!(Example { plain: "export default { name: 'Box' }", setup, ..Example::default() }.compile(), @r"
    const __default__ = { name: 'Box' }
    export default /*#__PURE__*/Object.assign(__default__, { inheritAttrs: false }, {
      props: ['a'],
      emits: ['b'],
      setup(__props, { expose, emit }) {
    const props = __props;
    const c = 1
    expose({ c })
    return { __sfc: true,props, emit, c }
    }
    })
    ");
}

#[test]
fn a_type_becomes_props_also_from_another_file() {
    let example = Example {
        setup: "import type { Props } from './types'\n\
                const props = withDefaults(defineProps<Omit<Props, 'id'>>(), { size: 1 })",
        types: Some(
            "type Switch = boolean\nexport interface Props { id: string; size?: number; open: Switch }",
        ),
        is_typescript: true,
        ..Example::default()
    };
    assert_snapshot!(example.compile(), @r#"
    import { defineComponent as _defineComponent } from 'vue'
    import type { Props } from './types'
    export default /*#__PURE__*/_defineComponent({
      __name: 'App',
      props: {
        size: { type: Number, required: false, default: 1 },
        open: { type: Boolean, required: true }
      },
      setup(__props: any) {
    const props = __props as (Omit<Props, 'id'>) & Required<Pick<Omit<Props, 'id'>, "size">>;
    return { __sfc: true,props }
    }
    })
    "#);
}

#[test]
fn an_inherited_prop_is_declared_only_if_it_is_read() {
    let example = Example {
        setup: "interface Base { label: string; title: string }\n\
                interface Props extends Base { size: number }\n\
                defineProps<Props>()",
        template: "<p v-for='title in 3'>{{ label }} {{ title }}</p>",
        is_typescript: true,
        ..Example::default()
    };
    assert_snapshot!(example.compile(), @r"
    import { defineComponent as _defineComponent } from 'vue'
    interface Base { label: string; title: string }
    interface Props extends Base { size: number }
    export default /*#__PURE__*/_defineComponent({
      __name: 'App',
      props: {
        size: { type: Number, required: true },
        label: { type: String, required: true }
      },
      setup(__props: any) {
    return { __sfc: true, }
    }
    })
    ");
}

#[test]
fn a_style_reads_the_variables_of_setup_or_else_the_instance() {
    let setup = "import { theme } from './theme'";
    assert_snapshot!(Example { setup, css_vars: &["theme.tint", "size"], ..Example::default() }.compile(), @r#"
    import { useCssVars as _useCssVars } from 'vue'
    import { theme } from './theme'
    export default {
      __name: 'App',
      setup(__props) {
    _useCssVars((_vm, _setup) => ({
      "x-theme_tint": (_setup.theme.tint),
      "x-size": (_vm.size)
    }))
    return { __sfc: true,theme }
    }
    }
    "#);
}

#[test]
fn what_would_be_legal_inside_setup_is_still_a_mistake() {
    let fault_of = |setup| Example { setup, ..Example::default() }.compile();
    assert_snapshot!(fault_of("import { user } from './store'\nconst user = user()"), @"at `user`: Identifier `user` has already been declared");
    assert_snapshot!(fault_of("if (!ready) return"), @"at `return`: A 'return' statement can only be used within a function body.");
}

#[test]
fn a_constructor_gets_its_css_variables_through_its_options() {
    let (arena, css_vars) = (Arena::default(), CssVars { id: "x", expressions: &["tint"] });
    let plain = compile_plain(&arena, "export default Vue.extend({})", css_vars, settings(false)).unwrap();
    assert_snapshot!(without_blank_lines(&plain.code.unwrap()), @r#"
    const __default__ = Vue.extend({})
    import { useCssVars as _useCssVars } from 'vue'
    const __injectCSSVars__ = () => {
    _useCssVars((_vm, _setup) => ({
      "x-tint": (_vm.tint)
    }))}
    const __options__ = typeof __default__ === 'function' ? __default__.options : __default__
    const __setup__ = __options__.setup
    __options__.setup = __setup__
      ? (props, ctx) => { __injectCSSVars__();return __setup__(props, ctx) }
      : __injectCSSVars__
    export default __default__
    "#);
}

#[test]
fn a_default_export_becomes_a_variable_and_a_decorated_class_stays_a_declaration() {
    let rewrite = |code| rewrite_default(&Arena::default(), code, "main", settings(true)).unwrap().code;
    assert_snapshot!(rewrite("export default { a: 1 }"), @"const main = { a: 1 }");
    assert_snapshot!(rewrite("export { a as default, b }"), @r"
    export {  b }
    const main = a
    ");
    assert_snapshot!(rewrite("@Component export default class extends Vue {}"), @"@Component class main extends Vue {}");
}
