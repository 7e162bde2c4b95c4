package dev.orrery.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Checks the version in the files that users copy from, which cannot take it from the build. */
class VersionTest {
  private static final Path ROOT = Path.of("../..");
  private static final String MAVEN = "<artifactId>orrery-[\\w-]+</artifactId>\\s*<version>";
  private static final String GRADLE = "dev\\.orrery:orrery-[\\w-]+:|orreryVersion=";
  private static final Pattern DEPENDENCY =
      Pattern.compile("(?:" + MAVEN + "|" + GRADLE + ")(\\d[\\w.-]*)");

  @Test
  void theManualAndTheStartersAskForTheVersionThatIsBuilt() throws IOException {
    String version = version();
    List<String> stated = new ArrayList<>();
    for (Path file : filesThatUsersCopyFrom()) {
      String text = Files.readString(file);
      for (MatchResult match : DEPENDENCY.matcher(text).results().toList()) {
        long line = text.substring(0, match.end()).lines().count();
        stated.add(ROOT.relativize(file) + ":" + line + " asks for " + match.group(1));
      }
    }

    assertThat(stated).isNotEmpty().allSatisfy(each -> assertThat(each).endsWith(" " + version));
  }

  @Test
  void theBomManagesTheGuiceAndGuavaThatAreBuiltWith() throws IOException {
    for (String library : List.of("guice", "guava")) {
      assertThat(managedVersions("modules/bom/pom.xml", library))
          .hasSize(1)
          .isEqualTo(managedVersions("pom.xml", library));
    }
  }

  private static List<String> managedVersions(String pom, String artifact) throws IOException {
    return Pattern.compile("<artifactId>" + artifact + "</artifactId>\\s*<version>([^<]+)")
        .matcher(Files.readString(ROOT.resolve(pom)))
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  static String version() throws IOException {
    Properties options = new Properties();
    try (var reader = Files.newBufferedReader(ROOT.resolve(".mvn/maven.config"))) {
      options.load(reader);
    }
    return options.getProperty("-Drevision");
  }

  private static List<Path> filesThatUsersCopyFrom() throws IOException {
    try (Stream<Path> docs = Files.walk(ROOT.resolve("docs"));
        Stream<Path> starter = Files.list(ROOT.resolve("modules/starter"))) {
      Stream<Path> others =
          Stream.of("README.md", "modules/gradle-starter/gradle.properties").map(ROOT::resolve);
      return Stream.concat(others, Stream.concat(docs, starter))
          .filter(file -> file.toString().matches(".*\\.(md|xml|properties)"))
          .toList();
    }
  }
}
