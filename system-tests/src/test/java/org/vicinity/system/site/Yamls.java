package org.vicinity.system.site;

import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
/** Reads the project's own YAML files. */
final class Yamls {
    private Yamls() {}

    static JsonNode read(String file) {
        LoaderOptions options = new LoaderOptions();
        options.setMaxAliasesForCollections(500);
        try {
            return JsonMapper.shared().valueToTree(new Yaml(options).load(Files.readString(Command.ROOT.resolve(file))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
