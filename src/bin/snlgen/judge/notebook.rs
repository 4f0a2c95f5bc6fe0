//! The Python in a Jupyter notebook.

use serde_json::Value;

use super::memo::regex;

/// The line that ends each cell. `driver.py` looks for it.
const END_OF_CELL: &str = "# snlgen: end of cell";

pub(super) const NOTE: &str = "It is a notebook. Line numbers count through its code cells, \
    with one more line between each two.";

/// The code cells as one text. An error is the rest of a sentence that starts with the file's name.
pub(super) fn code(json: &str) -> Result<String, String> {
    let notebook: Value = serde_json::from_str(json.trim_start_matches('\u{feff}'))
        .map_err(|error| format!("is a damaged notebook ({error}); save it again"))?;
    let kernel = notebook["metadata"]["kernelspec"]["language"].as_str().unwrap_or("python");
    if !kernel.to_lowercase().starts_with("python") {
        return Err(format!("is a notebook in {kernel}; copy its code into a file of its own"));
    }
    let cells = notebook["cells"].as_array();
    let cells = cells.ok_or("is a notebook with no list of cells; save it again in Jupyter")?;
    let cell = |cell: &Value| {
        let source: String = match &cell["source"] {
            Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
            whole => whole.as_str().unwrap_or_default().to_owned(),
        };
        // Lines such as `%timeit f()` and `!pip install x` are Jupyter's, not Python's.
        let python = regex(r"^([ \t]*)[%!][%a-z].*").replace_all(&source, "${1}pass");
        format!("{}\n{END_OF_CELL}\n", python.trim_end())
    };
    Ok(cells.iter().filter(|cell| cell["cell_type"] == "code").map(cell).collect())
}
