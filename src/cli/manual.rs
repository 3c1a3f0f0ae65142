//! Shell completions and the manual page, both made from the argument definitions.

use anyhow::Result;
use clap_mangen::Man;

use super::definitions;
use super::output::Output;

pub fn completions(shell: clap_complete::Shell) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut definitions(), "knightwalk", &mut script);
    print(&script)
}

/// One page for everything: each command has a section rather than a page of its own.
pub fn page() -> Result<()> {
    let program = definitions();
    let (whole, mut page) = (Man::new(program.clone()), Vec::new());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_options_section(&mut page)?;
    for command in program.get_subcommands() {
        let name = command.get_name();
        let part = Man::new(
            command.clone().bin_name(format!("knightwalk {name}")).disable_help_flag(true),
        );
        let mut section = Vec::new();
        part.render_synopsis_section(&mut section)?;
        part.render_description_section(&mut section)?;
        if command.get_arguments().next().is_some() {
            part.render_options_section(&mut section)?;
        }
        page.extend(format!(".SH \"KNIGHTWALK {}\"\n", name.to_uppercase()).bytes());
        page.extend(String::from_utf8(section)?.replace(".SH ", ".SS ").bytes());
    }
    whole.render_extra_section(&mut page)?;
    whole.render_version_section(&mut page)?;
    print(&page)
}

fn print(bytes: &[u8]) -> Result<()> {
    let mut out = Output::standard();
    out.put(bytes)?;
    out.finish()
}
