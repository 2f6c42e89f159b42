package org.vicinity.launcher;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The built programs: {@code target/home} in a checkout, or an unpacked package. */
record Installation(Path home) {
    /** The installation that this class was loaded from, or was built beside. */
    static Installation ofThisProgram() {
        Path code;
        try {
            code = Path.of(Installation.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw LaunchException.of(e);
        }
        for (Path folder = code.getParent(); folder != null; folder = folder.getParent()) {
            for (Path home : List.of(folder, folder.resolve("target/home"))) {
                if (Files.exists(home.resolve("lib/cli.jar"))) {
                    return new Installation(home);
                }
            }
        }
        throw new LaunchException("No built Vicinity lies around " + code + ": start it with ./vicinity.");
    }

    /** The {@code vicinity} script, at the top of the package or the checkout. */
    Path script() {
        Path inPackage = home.resolve("vicinity");
        return Files.exists(inPackage)
                ? inPackage
                : home.resolve("../../vicinity").normalize();
    }

    /** Makes the folder a copy of the programs. Links would not do, because Maven overwrites a jar in place. */
    void copyTo(Path programs) throws IOException {
        Map<Path, Path> sourceByCopy = new HashMap<>();
        for (Path jar : PrivateFiles.list(home.resolve("lib"))) {
            sourceByCopy.put(programs.resolve("lib").resolve(jar.getFileName()), jar);
        }
        for (String server : List.of("kafka", "s3")) {
            for (Path jar : PrivateFiles.list(home.resolve("servers").resolve(server))) {
                sourceByCopy.put(programs.resolve(server).resolve(jar.getFileName()), jar);
            }
        }
        Path zip = PrivateFiles.list(home.resolve("servers")).stream()
                .filter(file -> file.getFileName().toString().matches("elasticsearch-.*\\.zip"))
                .max(Comparator.comparingLong(file -> file.toFile().lastModified()))
                .orElseThrow(
                        () -> new LaunchException(home + " holds no servers: build all of Vicinity with ./vicinity."));
        sourceByCopy.put(programs.resolve("elasticsearch.zip"), zip);

        for (String folder : List.of("lib", "kafka", "s3")) {
            for (Path copy : PrivateFiles.list(PrivateFiles.createFolder(programs.resolve(folder)))) {
                if (!sourceByCopy.containsKey(copy)) {
                    PrivateFiles.delete(copy);
                }
            }
        }
        for (Map.Entry<Path, Path> file : sourceByCopy.entrySet()) {
            if (!Files.exists(file.getKey()) || Files.mismatch(file.getKey(), file.getValue()) >= 0) {
                Files.copy(file.getValue(), file.getKey(), StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }
}
