//! Generated repositories, written by Capisce and rendered before and after by the real kustomize and Helm.

use fastrand::Rng;
use serde_json::Value;

use crate::run::Sandbox;

const OLD: &str = "v1.13.5";
const NEW: &str = "v1.14.0";
const API: &str = "apiVersion: operator.cluster.x-k8s.io/v1alpha2";

fn provider(kind: &str, name: &str, version: &str) -> String {
    format!("{API}\nkind: {kind}Provider\nmetadata:\n  name: {name}\nspec:\n  version: {version}\n")
}

/// An object that has nothing to do with the step.
fn bystander(version: &str) -> String {
    format!("apiVersion: example.com/v1\nkind: Console\nmetadata:\n  name: console\nspec:\n  version: {version}\n")
}

/// Writes an overlay into `top`. Returns whether the bystander shares the bytes of a provider's version.
fn overlay(sandbox: &Sandbox, random: &mut Rng) -> bool {
    let is_shared = random.bool();
    let written =
        |random: &mut Rng| random.choice([OLD.to_owned(), format!("\"{OLD}\""), format!("{OLD} # pin")]).unwrap();
    let mut objects = [
        provider("Core", "cluster-api", &written(random)),
        provider("Bootstrap", "kubeadm", &written(random)),
        bystander(&written(random)),
    ];
    let kinds = if is_shared { "CoreProvider|BootstrapProvider|Console" } else { "CoreProvider|BootstrapProvider" };
    let replacement = |source: &str| {
        let target = |kind| format!("{{select: {{kind: {kind}}}, fieldPaths: [spec.version]}}");
        let targets: Vec<String> = kinds.split('|').map(target).collect();
        format!("replacements:\n- source: {source}\n  targets: [{}]\n", targets.join(", "))
    };
    let changes = match random.usize(..5) {
        0 => format!(
            "patches:\n- target: {{kind: '{kinds}'}}\n  patch: '- {{op: replace, path: /spec/version, value: {OLD}}}'\n"
        ),
        1 => format!(
            "patches:\n- target: {{kind: '{kinds}'}}\n  patch: |\n    {{kind: Any, metadata: {{name: any}}, spec: {{version: {OLD}}}}}\n"
        ),
        2 => replacement("{kind: CoreProvider, fieldPath: spec.version}"),
        3 => {
            let generator = format!(
                "{{name: pins, literals: [capi={OLD}], options: {{annotations: {{config.kubernetes.io/local-config: 'true'}}}}}}"
            );
            format!(
                "configMapGenerator: [{generator}]\n{}",
                replacement("{kind: ConfigMap, name: pins, fieldPath: data.capi}")
            )
        }
        _ => {
            let alias = if is_shared { "*pin" } else { OLD };
            objects[0] = format!("{}  extra: {alias}\n", provider("Core", "cluster-api", &format!("&pin {OLD}")));
            String::new()
        }
    };
    random.shuffle(&mut objects);
    sandbox.write("base/all.yaml", objects.join("---\n"));
    sandbox.write("base/kustomization.yaml", "resources: [all.yaml]\n");
    let rename = random.choice(["", "namespace: moved\n", "labels: [{pairs: {tier: base}}]\n"]).unwrap();
    sandbox.write("top/kustomization.yaml", format!("resources: [../base]\n{rename}{changes}"));
    is_shared
}

/// The same for a chart in `chart`.
fn chart(sandbox: &Sandbox, random: &mut Rng) -> bool {
    let is_shared = random.bool();
    let (values, shared_value) = match random.usize(..3) {
        0 => (format!("capi: &pin {OLD}\nalias: {}\n", if is_shared { "*pin" } else { OLD }), ".Values.alias"),
        1 => (format!("capi: \"{OLD}\"\n"), "$.Values.capi"),
        _ => (format!("capi: {OLD}\n"), "(include \"capi\" .)"),
    };
    let mut lookup =
        || random.choice(["{{ .Values.capi }}", "{{ include \"capi\" . }}", "{{ .Values.capi | quote }}"]).unwrap();
    let providers = [provider("Core", "cluster-api", lookup()), provider("Bootstrap", "kubeadm", lookup())];
    let uses = [
        "{{ VALUE }}",
        "{{ VALUE | trimPrefix \"v\" | quote }}",
        "{{ VALUE | sha256sum }}",
        "{{ if semverCompare \"<1.14\" VALUE }}old{{ else }}new{{ end }}",
        "{{ if eq VALUE \"v1.13.5\" }}old{{ end }}",
    ];
    let own = random.choice(uses).unwrap().replace("VALUE", if is_shared { shared_value } else { ".Values.own" });
    sandbox.write("chart/Chart.yaml", "apiVersion: v2\nname: chart\nversion: 1.0.0\n");
    sandbox.write("chart/values.yaml", format!("{values}own: {OLD}\n"));
    sandbox.write("chart/templates/_helpers.tpl", "{{ define \"capi\" }}{{ .Values.capi }}{{ end }}");
    sandbox.write("chart/templates/providers.yaml", providers.join("---\n"));
    sandbox.write("chart/templates/console.yaml", bystander(&own));
    is_shared
}

fn only_the_step_changes(generate: fn(&Sandbox, &mut Rng) -> bool, render: &str) {
    let mut written = 0;
    for seed in 0..80 {
        let sandbox = Sandbox::new();
        let is_shared = generate(&sandbox, &mut Rng::with_seed(seed));
        let rendered = || -> Vec<Value> { serde_saphyr::from_str_multiple(&sandbox.peer(render)).unwrap() };
        let mut expected = rendered();
        let ran = sandbox.run("upgrade . --write");
        assert_eq!(ran.exit, i32::from(is_shared), "seed {seed}: {ran:?}");
        if ran.exit == 0 {
            let providers = expected.iter_mut().filter(|it| it["kind"].as_str().unwrap().ends_with("Provider"));
            providers.for_each(|provider| provider["spec"]["version"] = NEW.into());
            written += 1;
        }
        assert_eq!(rendered(), expected, "seed {seed}");
    }
    assert!(written >= 20);
}

#[test]
#[ignore = "needs kustomize"]
fn a_write_changes_what_kustomize_builds_in_the_planned_versions_only() {
    only_the_step_changes(overlay, "kustomize build top");
}

#[test]
#[ignore = "needs Helm"]
fn a_write_changes_what_helm_renders_in_the_planned_versions_only() {
    only_the_step_changes(chart, "helm template capi ./chart");
}
