//! `snlgen man`: the whole command line as one man page.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;

pub(super) fn render(command: Command) -> io::Result<String> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let (man, mut page) = (Man::new(command.clone()), Vec::new());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    man.render_options_section(&mut page)?;
    subcommands(&command, &mut page)?;
    // Unfilled, so that the examples keep their columns.
    writeln!(
        page,
        ".SH NOTES\n.nf\n{}\n.fi",
        command.get_after_help().unwrap_or_default().to_string().replace('-', "\\-")
    )?;
    Ok(String::from_utf8_lossy(&page).into_owned())
}

/// A section for each subcommand, where clap_mangen would refer to pages of their own.
fn subcommands(parent: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    for command in parent.get_subcommands() {
        let name = command.get_bin_name().unwrap_or_default().to_uppercase();
        writeln!(page, ".SH \"{name}\"\n{}", command.get_about().unwrap_or_default())?;
        let mut options = Vec::new();
        Man::new(command.clone()).render_options_section(&mut options)?;
        page.extend(String::from_utf8_lossy(&options).replace(".SH ", ".SS ").bytes());
        subcommands(command, page)?;
    }
    Ok(())
}
