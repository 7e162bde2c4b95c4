package dev.orrery.manual;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Checks the table of packages in docs/start/installation.md, where readers find their imports. */
class PackageTableTest {
  private static final Pattern ROW = Pattern.compile("(?m)^\\| `(dev\\.orrery[\\w.]+)` \\|(.*)$");
  private static final Pattern TYPE = Pattern.compile("`@?(\\w+)`");

  @Test
  void everyPublicPackageHasARowThatNamesOnlyItsOwnTypes() throws IOException {
    Map<String, List<String>> actual =
        Library.LIBRARY.stream()
            .filter(Library::isApi)
            .collect(
                groupingBy(JavaClass::getPackageName, mapping(JavaClass::getSimpleName, toList())));
    Map<String, List<String>> listed =
        ROW.matcher(Files.readString(Path.of("../../docs/start/installation.md")))
            .results()
            .collect(toMap(row -> row.group(1), row -> typesIn(row.group(2))));

    assertThat(listed).containsOnlyKeys(actual.keySet());
    listed.forEach((name, types) -> assertThat(actual.get(name)).as(name).containsAll(types));
  }

  private static List<String> typesIn(String cell) {
    return TYPE.matcher(cell).results().map(type -> type.group(1)).toList();
  }
}
