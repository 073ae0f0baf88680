//! Turns static asset URLs into `require` calls, for a bundler to resolve.
//!
//! Values are code by now, so a URL is the inside of a JSON string, escapes and all.

mod url;

use crate::arena::Arena;
use crate::ast::Prop;
use crate::options::AssetOptions;
use crate::strings;

/// The attributes that are rewritten by default.
pub fn url_attributes(tag: &str) -> &'static [&'static str] {
    match tag {
        "audio" | "img" | "source" => &["src"],
        "video" => &["src", "poster"],
        "image" | "use" => &["xlink:href", "href"],
        _ => &[],
    }
}

impl AssetOptions {
    /// Rewrites the URLs among one element's attributes.
    pub fn rewrite<'a>(&self, arena: &'a Arena, tag: &str, attrs: &mut [Prop<'a>]) {
        let custom = |tag: &str| self.tags.iter().find(|rule| rule.0 == tag).map(|rule| &rule.1);
        let defaults = if custom(tag).is_some() { &[] } else { url_attributes(tag) };
        let added = [tag, "*"].into_iter().filter_map(custom).flatten().map(String::as_str);
        for name in defaults.iter().copied().chain(added) {
            let found = attrs
                .iter_mut()
                .filter(|attr| attr.name == name)
                .find_map(|attr| Some((quoted(attr.value)?, attr)));
            if let Some((url, attr)) = found {
                attr.value = arena.str(&self.url_as_code(url));
            }
        }
        if let "img" | "source" = tag {
            for attr in attrs.iter_mut().filter(|attr| attr.name == "srcset") {
                attr.value =
                    quoted(attr.value).map_or(attr.value, |list| arena.str(&self.srcset_as_code(list)));
            }
        }
    }

    fn url_as_code(&self, written: &str) -> String {
        let request = written.strip_prefix("~/").or_else(|| written.strip_prefix('~')).unwrap_or(written);
        let is_external = ["//", "http://", "https://"].iter().any(|prefix| request.starts_with(prefix));
        let is_asset =
            written.starts_with(['.', '~', '@']) || (self.include_absolute && !written.starts_with('#'));
        if !is_asset || is_external || is_data_url(request) {
            return format!("\"{written}\"");
        }
        let (path, fragment) = url::path_and_fragment(request);
        match &self.base {
            Some((origin, base)) if written.starts_with(['.', '~']) => {
                // JavaScript adds a missing path to the fragment as "null".
                format!(
                    "\"{origin}{}\"",
                    url::join(base, &(path.unwrap_or_else(|| "null".into()) + &fragment))
                )
            }
            _ if fragment.is_empty() => format!("require(\"{request}\")"),
            _ => format!("require(\"{}\") + \"{fragment}\"", path.as_deref().unwrap_or("null")),
        }
    }

    fn srcset_as_code(&self, list: &str) -> String {
        let spaced = ["\\t", "\\n", "\\f", "\\r"]
            .iter()
            .fold(list.to_owned(), |list, escape| list.replace(escape, " "));
        let mut code = String::new();
        let mut rest = Some(spaced.as_str());
        while let Some(list) = rest {
            let candidate;
            (candidate, rest) = split_candidate(list);
            let mut words = strings::trim(candidate).split(' ').filter(|word| !word.is_empty());
            code += &self.url_as_code(words.next().unwrap_or(""));
            let descriptor = words.next().map_or_else(String::new, |descriptor| format!(" {descriptor}"));
            match rest {
                Some(_) => code += &format!(" + \"{descriptor}, \" + "),
                None if descriptor.is_empty() => {}
                None => code += &format!(" + \"{descriptor}\""),
            }
        }
        code
    }
}

fn quoted(code: &str) -> Option<&str> {
    code.strip_prefix('"')?.strip_suffix('"')
}

fn is_data_url(url: &str) -> bool {
    strings::trim_start(url).get(..5).is_some_and(|scheme| scheme.eq_ignore_ascii_case("data:"))
}

/// As in HTML, a comma ends a candidate after its URL or at the URL's very end, but not inside it.
fn split_candidate(list: &str) -> (&str, Option<&str>) {
    let list = strings::trim_start(list);
    let url_length = if list.starts_with(',') {
        0
    } else {
        list.split(' ').next().map_or(0, |url| url.trim_end_matches(',').len())
    };
    match list[url_length..].find(',') {
        Some(comma) => (&list[..url_length + comma], Some(&list[url_length + comma + 1..])),
        None => (list, None),
    }
}
