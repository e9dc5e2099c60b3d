//! Gives `baize.exe` its icon, name and version.

const ICON: &str = "packaging/windows/baize.ico";

fn main() {
    println!("cargo::rerun-if-changed={ICON}");
    // `cfg` is the system that builds, which may be building for the browser.
    #[cfg(windows)]
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let compiled = winresource::WindowsResource::new()
            .set_icon(ICON)
            .set("ProductName", "Baize")
            .set("FileDescription", "Baize")
            .compile();
        compiled.expect("the Windows SDK's rc.exe, or MinGW's windres, is installed");
    }
}
