package org.vicinity.system.structure;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.springframework.context.annotation.ComponentScan;
import org.vicinity.events.Event;
import org.vicinity.events.EventJson;
import org.vicinity.events.EventTopic;
import org.vicinity.identity.IdBuckets;
import org.vicinity.identity.IdempotencyKey;
import org.vicinity.identity.ShardedId;
import org.vicinity.system.site.CommandResult;

@Execution(ExecutionMode.SAME_THREAD)
class ArchitectureIT {
    @Test
    void noProgramDependsOnAnotherAndNoLibraryOnAProgram() {
        String anyProgram = BuiltClasses.PROGRAMS.stream()
                .map(jar -> jar.getFileName().toString().replace(".jar", ""))
                .collect(Collectors.joining("|", "(", ")(-\\d.*)?\\.jar"));
        for (Path program : BuiltClasses.PROGRAMS) {
            assertThat(BuiltClasses.classPathOf(program))
                    .filteredOn(jar -> jar.getFileName().toString().matches(anyProgram))
                    .containsExactly(program);
        }
    }

    @Test
    void everyPackageUnderLibsIsReachedByTwoProgramsOrMore() {
        Map<String, Set<String>> programsByPackage = new TreeMap<>();
        ProjectFiles.matching("libs/.*/src/main/java/.*/[A-Z]\\w*\\.java")
                .forEach(file -> programsByPackage.put(ProjectFiles.packageOf(file), new TreeSet<>()));
        for (Path program : BuiltClasses.PROGRAMS) {
            packagesReachedBy(program).stream()
                    .filter(programsByPackage::containsKey)
                    .forEach(name -> programsByPackage
                            .get(name)
                            .add(program.getFileName().toString()));
        }

        programsByPackage.values().removeIf(programs -> programs.size() >= 2);
        assertThat(programsByPackage)
                .as("Packages that belong in their one program")
                .isEmpty();
    }

    @Test
    void theDatabaseLibraryDependsOnNoFeature() {
        classes()
                .that()
                .resideInAPackage("org.vicinity.database..")
                .should()
                .onlyDependOnClassesThat(resideOutsideOfPackage("org.vicinity..")
                        .or(resideInAnyPackage(
                                "org.vicinity.database..", "org.vicinity.errors", "org.vicinity.telemetry"))
                        .or(belongToAnyOf(Event.class, EventJson.class, EventTopic.class))
                        .or(belongToAnyOf(IdBuckets.class, IdempotencyKey.class, ShardedId.class)))
                .check(BuiltClasses.CLASSES);
    }

    @Test
    void nothingInTheProductDependsOnTheBenchmarkTheDrillOrTheTestLibraries() {
        for (Path program : BuiltClasses.PROGRAMS) {
            assertThat(BuiltClasses.classPathOf(program))
                    .as("The class path of %s", program)
                    .noneMatch(jar -> jar.getFileName().toString().matches("(vicinity-)?(bench|drill|test-).*"));
        }
    }

    /** They bring no library of their own, so each must be one that a program has put in lib/. */
    @Test
    void theBenchmarkAndTheDrillFindTheirLibraries() {
        for (Path tool : BuiltClasses.TOOLS) {
            assertThat(BuiltClasses.classPathOf(tool)).allMatch(Files::exists);
            String name = tool.getFileName().toString().replace(".jar", "");
            assertThat(CommandResult.run(name, "--help").succeeded().out()).contains("vicinity " + name, "--quick");
        }
    }

    @Test
    void noTwoClassesOnAProgramsClassPathShareASimpleName() {
        for (Path program : BuiltClasses.PROGRAMS) {
            assertThat(BuiltClasses.classesIn(BuiltClasses.classPathOf(program))
                            .filter(JavaClass::isTopLevelClass)
                            .map(JavaClass::getSimpleName)
                            .filter(name -> !name.equals("package-info")))
                    .as("The classes of %s", program)
                    .isNotEmpty()
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("org.vicinity.(**)").should().beFreeOfCycles().check(BuiltClasses.CLASSES);
    }

    @Test
    void theRulesOfRatingHoursTextAndRankingKnowNoFramework() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "org.vicinity.places",
                        "org.vicinity.hours",
                        "org.vicinity.search.rules",
                        "org.vicinity.searchindex.text")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.springframework..", "jakarta..", "co.elastic..")
                .check(BuiltClasses.CLASSES);
    }

    @Test
    void elasticsearchClassesStayInTheCodeThatCallsIt() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "org.vicinity.searchindex",
                        "org.vicinity.search.engine",
                        "org.vicinity.search.gazetteer",
                        "org.vicinity.indexing",
                        "org.vicinity.operations.health")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("co.elastic..")
                .check(BuiltClasses.CLASSES);
    }

    @Test
    void onlyTheLauncherReadsTheWallClockOrTheMachinesZoneByItself() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.vicinity.launcher..")
                .should()
                .callMethod(Instant.class, "now")
                .orShould()
                .callMethod(LocalDate.class, "now")
                .orShould()
                .callMethod(ZoneId.class, "systemDefault")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(BuiltClasses.CLASSES);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(BuiltClasses.CLASSES.stream().map(JavaClass::getPackage).distinct())
                .isNotEmpty()
                .allMatch(each -> each.isAnnotatedWith(NullMarked.class));
    }

    /** Follows references from the program's classes. A class that has Spring scan its package reaches all of it. */
    private static Set<String> packagesReachedBy(Path program) {
        Set<JavaClass> reached = new HashSet<>();
        Deque<JavaClass> pending =
                new ArrayDeque<>(BuiltClasses.classesIn(Set.of(program)).toList());
        while (!pending.isEmpty()) {
            JavaClass next = pending.pop();
            if (reached.add(next)) {
                BuiltClasses.dependenciesOf(next).forEach(pending::add);
                if (next.isAnnotatedWith(ComponentScan.class)) {
                    pending.addAll(next.getPackage().getClassesInPackageTree());
                }
            }
        }
        return reached.stream().map(JavaClass::getPackageName).collect(Collectors.toSet());
    }
}
