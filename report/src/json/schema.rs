//! The test that keeps the committed JSON Schema equal to the types.

use std::path::Path;

use schemars::Schema;
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;

#[test]
fn the_committed_schema_is_that_of_the_types() {
    // The schema describes what is written. Defaults apply only to reading.
    let without_defaults = RecursiveTransform(|schema: &mut Schema| {
        if let Some(keywords) = schema.as_object_mut() {
            keywords.shift_remove("default");
        }
    });
    let settings = SchemaSettings::draft2020_12().for_serialize().with_transform(without_defaults);
    let schema = settings.into_generator().into_root_schema_for::<super::Report>();
    let generated = serde_json::to_string_pretty(&schema).unwrap() + "\n";
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/schema/output.schema.json");
    if std::env::var_os("UPDATE_EXPECTED").is_some() {
        std::fs::write(&path, &generated).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == generated,
        "the schema is out of date; run with UPDATE_EXPECTED=1"
    );
}
