//! Builds the web client with npm, unless it came built, and writes the table of its files that `src/lib.rs` includes.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// The oldest Node.js that Vite runs on.
const NODE_NEEDED: [u32; 2] = [20, 19];
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

/// All that the bundle is made from. The API's types are not among it: they are erased, and only checks read them.
const SOURCES: [&str; 11] = [
    "index.html",
    "package.json",
    "package-lock.json",
    "public",
    "src",
    "svelte.config.js",
    "tsconfig.json",
    "vite.config.ts",
    "worker",
    "../messages/en",
    "../messages/es",
];

fn main() {
    if let Err(error) = embed() {
        println!("cargo::error=the web client could not be built: {error}");
        std::process::exit(1);
    }
}

fn embed() -> Outcome {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let is_packaged = !Path::new("package.json").exists();
    let site = if is_packaged { packaged_site()? } else { fresh_site(&out)? };
    let mut table = String::new();
    list(&site, "", &mut table)?;
    Ok(fs::write(out.join("assets.rs"), format!("&[\n{table}]"))?)
}

fn packaged_site() -> Outcome<PathBuf> {
    let site = env::current_dir()?.join("bundle");
    watch(&site);
    if site.exists() {
        Ok(site)
    } else {
        Err("this crate was packaged without it; use scripts/package".into())
    }
}

fn fresh_site(out: &Path) -> Outcome<PathBuf> {
    let site = out.join("site");
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    if has_node() {
        bundle(&site)?;
    } else {
        explain_missing_node(&site)?;
    }
    Ok(site)
}

fn has_node() -> bool {
    let version_of = |program| {
        let output = Command::new(program).arg("--version").output().ok()?;
        let text = String::from_utf8(output.stdout).ok()?;
        let mut numbers = text.trim_start_matches('v').split('.').map(|part| part.parse::<u32>().ok());
        Some([numbers.next()??, numbers.next()??])
    };
    version_of("node") >= Some(NODE_NEEDED) && version_of(NPM).is_some()
}

fn bundle(site: &Path) -> Outcome {
    SOURCES.into_iter().map(Path::new).for_each(watch);
    let changed_at = |file| fs::metadata(file).and_then(|it| it.modified()).ok();
    if changed_at("node_modules/.package-lock.json") < changed_at("package-lock.json") {
        npm(&["ci", "--include=dev", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund"])?;
    }
    npm(&["run", "build", "--", "--outDir", &site.to_string_lossy()])
}

fn npm(arguments: &[&str]) -> Outcome {
    // Cargo would read what npm prints on standard output as instructions.
    let status = Command::new(NPM).args(arguments).stdout(std::io::stderr()).status()?;
    if status.success() {
        return Ok(());
    }
    Err(format!("`npm {}` failed in clients/web ({status})", arguments.join(" ")).into())
}

fn explain_missing_node(site: &Path) -> Outcome {
    let [major, minor] = NODE_NEEDED;
    println!(
        "cargo::warning=building without the web client: install Node.js {major}.{minor} or later, with npm, \
         and build again"
    );
    // Installing Node changes PATH or one of its folders.
    println!("cargo::rerun-if-env-changed=PATH");
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).for_each(|folder| watch(&folder));
    let page = Path::new("without-node.html");
    watch(page);
    fs::create_dir_all(site)?;
    fs::copy(page, site.join("index.html"))?;
    fs::copy("public/favicon.ico", site.join("favicon.ico"))?;
    Ok(())
}

/// A path that does not exist would make Cargo run this script at every build.
fn watch(path: &Path) {
    if path.exists() {
        println!("cargo::rerun-if-changed={}", path.display());
    }
}

/// Vite leaves `NAME.gz` beside each file that is worth compressing.
fn list(folder: &Path, prefix: &str, table: &mut String) -> Outcome {
    let mut entries = fs::read_dir(folder)?.collect::<Result<Vec<_>, _>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let (file, path) = (entry.path(), format!("{prefix}{}", entry.file_name().display()));
        if file.is_dir() {
            list(&file, &format!("{path}/"), table)?;
        } else if !path.ends_with(".gz") {
            let (content_type, packed) = (content_type(&path)?, file.with_added_extension("gz"));
            let gzip =
                if packed.exists() { format!("Some(include_bytes!({packed:?}))") } else { "None".into() };
            table.push_str(&format!(
                "Asset {{ path: {path:?}, content_type: {content_type:?}, \
                 bytes: include_bytes!({file:?}), gzip: {gzip} }},\n"
            ));
        }
    }
    Ok(())
}

fn content_type(path: &str) -> Outcome<&'static str> {
    Ok(match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("txt" | "md") => "text/plain; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("ico") => "image/x-icon",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        Some("woff2") => "font/woff2",
        _ => return Err(format!("build.rs knows no content type for {path}").into()),
    })
}
