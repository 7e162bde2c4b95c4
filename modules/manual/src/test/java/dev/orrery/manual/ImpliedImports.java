package dev.orrery.manual;

import com.google.common.base.Splitter;
import com.google.common.reflect.ClassPath;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Writes the imports that samples leave out. They are by name, since wildcards would make {@code
 * Module}, {@code Random} and others ambiguous.
 */
final class ImpliedImports {
  private static final Pattern TYPE_NAME = Pattern.compile("(?<![\\w.])[A-Z]\\w*");
  private static final Pattern TAKEN_NAME =
      Pattern.compile("\\b(?:class|interface|enum|record)\\s+(\\w+)|\\bimport\\s[^;]*\\.(\\w+);");
  private static final String LIBRARIES =
      """
      com.google.inject com.google.inject.util com.google.inject.name com.google.inject.multibindings
      java.util java.util.function java.util.concurrent java.util.concurrent.atomic java.util.stream
      java.nio.file java.io java.time org.joml org.jspecify.annotations
      org.junit.jupiter.api org.junit.jupiter.api.extension org.mockito
      """;
  private static final String STATIC_IMPORTS =
      "import static org.assertj.core.api.Assertions.*; import static org.mockito.Mockito.*;";

  private final ClassLoader loader = ImpliedImports.class.getClassLoader();
  private final List<String> packages =
      new ArrayList<>(List.of("dev.orrery.world", "dev.orrery.managers"));

  ImpliedImports() throws IOException {
    ClassPath.from(loader).getTopLevelClassesRecursive("dev.orrery").stream()
        .map(ClassPath.ClassInfo::getPackageName)
        .filter(name -> !name.matches(".*\\.(internal|spi|manual)\\b.*"))
        .distinct()
        .sorted()
        .forEach(packages::add);
    Splitter.onPattern("\\s").omitEmptyStrings().split(LIBRARIES).forEach(packages::add);
  }

  /** Returns, on one line, an import for each type that the code neither declares nor imports. */
  String of(String code) {
    String bare = Snippet.withoutCommentsAndLiterals(code);
    Set<String> taken =
        TAKEN_NAME
            .matcher(bare)
            .results()
            .map(match -> match.group(match.group(1) != null ? 1 : 2))
            .collect(Collectors.toSet());
    return TYPE_NAME
        .matcher(bare)
        .results()
        .map(MatchResult::group)
        .distinct()
        .filter(name -> !taken.contains(name))
        .flatMap(name -> packages.stream().map(p -> p + "." + name).filter(this::isPublic).limit(1))
        .map(type -> "import " + type + ";")
        .collect(Collectors.joining("", STATIC_IMPORTS, ""));
  }

  private boolean isPublic(String type) {
    try {
      return Modifier.isPublic(Class.forName(type, false, loader).getModifiers());
    } catch (ClassNotFoundException | NoClassDefFoundError absent) {
      return false;
    }
  }
}
