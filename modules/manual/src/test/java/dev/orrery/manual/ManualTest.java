package dev.orrery.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Checks every page, or those named by {@code -Dpage=scenes,README}. */
class ManualTest {
  private static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();

  @TestFactory
  @Execution(ExecutionMode.CONCURRENT)
  Stream<DynamicTest> samplesRunAndLinksLeadSomewhere(@TempDir Path scratch) throws IOException {
    SampleChecker samples = new SampleChecker();
    return chosenPages().stream()
        .map(file -> dynamicTest(nameOf(file), () -> check(Page.read(file), samples, scratch)));
  }

  private static void check(Page page, SampleChecker samples, Path scratch) throws Exception {
    List<String> problems = new ArrayList<>(samples.check(page, scratch));
    problems.addAll(LinkChecker.check(page));
    if (!problems.isEmpty()) {
      throw new AssertionError("\n" + String.join("\n", problems));
    }
  }

  private static List<Path> chosenPages() throws IOException {
    List<Path> pages;
    try (Stream<Path> top = Files.list(ROOT);
        Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
      pages = Stream.concat(top, docs).filter(f -> f.toString().endsWith(".md")).sorted().toList();
    }
    String choice = System.getProperty("page", "");
    if (choice.isEmpty()) {
      return pages;
    }
    List<String> names = List.of(choice.replaceAll("docs/|\\.md", "").split(","));
    assertThat(pages.stream().map(ManualTest::nameOf)).as("pages").containsAll(names);
    return pages.stream().filter(file -> names.contains(nameOf(file))).toList();
  }

  private static String nameOf(Path page) {
    return page.getFileName().toString().replace(".md", "");
  }
}
