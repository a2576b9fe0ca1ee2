use lifelike_rule::{Rule, RuleSpec, Topology};
use serde_json::{from_str, from_value, json, to_value};

#[test]
fn values_are_their_canonical_strings() {
    let spec: RuleSpec = from_str(r#""b2\/s345\/c4:k10""#).unwrap();
    assert_eq!(
        to_value((&spec, spec.rule(), spec.topology())).unwrap(),
        json!(["345/2/4:K10,10*", "345/2/4", ":K10,10*"])
    );
    assert_eq!(from_value::<Rule>(json!("life")).unwrap(), Rule::life());
    assert_eq!(
        from_value::<Topology>(json!("")).unwrap(),
        Topology::plane()
    );
}

#[test]
fn a_bad_string_gives_the_parser_s_cause() {
    for (text, cause) in [("B9/S", "found '9'"), ("B3/S23:T8", "RuleSpec")] {
        let error = from_value::<Rule>(json!(text)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_stored_hexagonal_map_rule_keeps_its_cell_order() {
    let stored = from_value::<RuleSpec>(json!("MAPEWZmmWaZmWYAAAAAEWZmmQ:T9,9")).unwrap();
    let text = "MAPEWZmmWaZmWYAAAAAEWZmmQ/2:T9,9";
    assert_eq!(stored, text.parse().unwrap());
    assert_eq!(to_value(&stored).unwrap(), json!(text));
    assert_eq!(from_value::<RuleSpec>(json!(text)).unwrap(), stored);
}
