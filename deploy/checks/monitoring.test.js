// Prometheus's files and Grafana's queries, through promtool.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { parse, stringify } from "yaml";

const MONITORING = "../monitoring";
const VARIABLES = { $__rate_interval: "5m", $__interval: "1m", $__range: "30m", $service: "indexer" };

const read = (file) => parse(readFileSync(join(MONITORING, file), "utf8"));
const samples = read("tests/series.yml");
const alerts = read("alerts.yml").groups.flatMap((group) => group.rules);
const scratch = mkdtempSync(join(tmpdir(), "vicinity-check-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

function promtool(...words) {
  const run = spawnSync("promtool", words, { cwd: MONITORING, encoding: "utf8" });
  assert.ifError(run.error);
  assert.equal(run.status, 0, run.stdout + run.stderr);
}

function assertKnownMetrics(expr) {
  const known = samples.map((sample) => sample.series.split("{")[0]);
  for (const [name] of expr.matchAll(/\b(vicinity|jvm|process)_\w+/g)) {
    assert.ok(known.includes(name), `${name} is not in tests/series.yml`);
  }
}

/** Each case is a query, a minute, and the labels of the series that it then gives, all with the value 1. */
function evaluate(cases) {
  const file = join(scratch, "queries.yml");
  const promql_expr_test = cases.map(([expr, minute, series]) => ({
    expr: expr.replace(/\$\w+/g, (variable) => VARIABLES[variable] ?? variable),
    eval_time: `${minute}m`,
    exp_samples: series.map((labels) => ({ labels, value: 1 })),
  }));
  writeFileSync(file, stringify({ tests: [{ interval: "1m", input_series: samples, promql_expr_test }] }));
  promtool("test", "rules", file);
}

/** Each query gives a number, in a series that has every label of its legend. */
function assertDrawn(targets) {
  evaluate(
    targets.map(({ expr, legendFormat = "" }) => {
      assertKnownMetrics(expr);
      let drawn = `(${expr}) > -Inf`;
      for (const [, label] of legendFormat.matchAll(/{{(\w+)}}/g)) {
        drawn = `(${drawn}) unless on (${label}) vector(1)`;
      }
      return [`group(${drawn})`, 30, ["{}"]];
    }),
  );
}

test("promtool accepts the configuration and the rules", () => promtool("check", "config", "prometheus.yml"));

// Debian builds promtool without Kubernetes discovery.
test("promtool accepts the configuration for Kubernetes, but for its discovery", () => {
  const config = read("prometheus-kubernetes.yml");
  config.scrape_configs.forEach((job) => delete job.kubernetes_sd_configs);
  writeFileSync(join(scratch, "prometheus.yml"), stringify(config));

  promtool("check", "config", "--syntax-only", join(scratch, "prometheus.yml"));
});

test("the alerts pass their tests", () => promtool("test", "rules", "tests/alerts.yml"));

for (const { alert, expr } of alerts) {
  test(`${alert} uses known metrics, and is tested both firing and quiet`, () => {
    const fires = read("tests/alerts.yml")
      .tests.flatMap((each) => each.alert_rule_test)
      .filter((each) => each.alertname === alert)
      .map((each) => each.exp_alerts.length > 0);

    assertKnownMetrics(expr);
    assert.deepEqual(new Set(fires), new Set([true, false]));
  });
}

for (const file of readdirSync(join(MONITORING, "grafana/dashboards"))) {
  const dashboard = JSON.parse(readFileSync(join(MONITORING, "grafana/dashboards", file), "utf8"));

  test(`every query of ${file} draws something`, () => {
    assertDrawn(dashboard.panels.flatMap((panel) => panel.targets));
  });

  test(`${file} marks a release once, when it arrives`, () => {
    const { expr } = dashboard.annotations.list.find((each) => each.name === "Releases");

    evaluate([
      [expr, 9, []],
      [expr, 10, ['{version="1.1.0"}']],
      [expr, 11, []],
    ]);
  });
}

for (const [mistake, target, complaint] of [
  ["broken PromQL", { expr: "max(vicinity_dead_letters" }, /parse error/],
  ["an unknown metric", { expr: "vicinity_dead_letter or vector(0)" }, /not in tests/],
  ["an unknown label", { expr: 'vicinity_server_up{name="kafka"}' }, /got: nil/],
  ["a legend of a dropped label", { expr: "max(vicinity_server_up)", legendFormat: "{{server}}" }, /got: nil/],
]) {
  test(`${mistake} is refused`, () => assert.throws(() => assertDrawn([target]), complaint));
}
