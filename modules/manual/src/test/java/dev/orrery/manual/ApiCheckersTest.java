package dev.orrery.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Shows on two versions of one type what {@link CompatibilityTest} refuses, and what it allows. */
class ApiCheckersTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          public class A { public void f() {} }    | public class A {}                           | METHOD_REMOVED
          public class A { protected void f() {} } | public class A { void f() {} }              | METHOD_LESS_ACCESSIBLE
          public class A { public void f() {} }    | public class A { public final void f() {} } | METHOD_NOW_FINAL
          public class A {}                        | class A {}                                  | CLASS_LESS_ACCESSIBLE
          public class A {}                        | public class A { A() {} }                   | CONSTRUCTOR_LESS_ACCESSIBLE
          public class A { protected A(int x) {} } | public class A {}                           | CONSTRUCTOR_REMOVED
          public class A { public A(int x) {} }    | public class A {}                           | CONSTRUCTOR_REMOVED
          public @interface A { class B {} }       | public @interface A {}                      | CLASS_REMOVED
          public class A { protected static class B {} } | public class A {}                     | CLASS_REMOVED
          public class A implements H {} interface H { class B {} } | public class A implements H {} interface H {} | CLASS_REMOVED
          public class A { public H.B b; } interface H { class B { public int x; } } | public class A { public H.B b; } interface H { class B {} } | FIELD_REMOVED
          public class A { public Class<H.B> b; } interface H { class B { public int x; } } | public class A { public Class<H.B> b; } interface H { class B {} } | FIELD_REMOVED
          public class A implements Cloneable {}   | public class A {}                           | INTERFACE_REMOVED
          public enum A { X, Y }                   | public enum A { X }                         | FIELD_REMOVED
          public interface A {}                    | public interface A { void f(); }            | METHOD_ADDED_TO_INTERFACE
          public @interface A {}                   | public @interface A { int f(); }            | METHOD_ABSTRACT_ADDED_TO_CLASS
          public @interface A { int f() default 0; } | public @interface A { int f(); }          | DEFAULT_VALUE_REMOVED
          public interface A { void f(); }         | public interface A { void f() throws Exception; } | METHOD_NOW_THROWS_CHECKED_EXCEPTION
          public interface A { Class<Long> f(); }  | public interface A { Class<Byte> f(); }     | METHOD_RETURN_TYPE_GENERICS_CHANGED
          public interface A { void f(Class<Long> c); } | public interface A { void f(Class<Byte> c); } | METHOD_PARAMETER_GENERICS_CHANGED
          """)
  void aBreakIsFound(String before, String after, String change) throws IOException {
    assertThat(breaks("lib.A", before, after)).anyMatch(found -> found.contains(change));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          public class A {}         | public class A { protected void f() {} }
          public enum A { X }       | public enum A { X, Y }
          public interface A {}     | public interface A { default void f() {} }
          public interface A {}     | public interface A { static void f() {} }
          public @interface A {}    | public @interface A { int f() default 0; }
          public record A(int x) {} | public record A(int x, int y) { public A(int x) { this(x, 0); } }
          public class A { void f() {} static class B { public void g() {} } } | public class A {}
          public class A { A(int x) {} } | public class A { A(long x) {} }
          public class A { H.B b; } interface H { record B(int x) implements H {} } | public class A {}
          public class A { interface H { class B { public interface C {} } } } | public class A {}
          public class A { public String toString() { return ""; } } | public class A {}
          """)
  void whatAReleaseMayChangeIsNoBreak(String before, String after) throws IOException {
    assertThat(breaks("lib.A", before, after)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "lib.internal.A, 0",
    "lib.internal.deep.A, 0",
    "lib.spi.A, 0",
    "dev.orrery.managers.spi.DataAccess, 1"
  })
  void internalTypesMayChangeUnlessGeneratedCodeCallsThem(String type, int breaks)
      throws IOException {
    String head = "public class " + type.substring(type.lastIndexOf('.') + 1);

    assertThat(breaks(type, head + " { public void f() {} }", head + " {}")).hasSize(breaks);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          class A {}          | public class A {}                                       | lib.A
          class A {}          | /** @since 2.0 */ public class A { public int x; }      |
          public class A {}   | public class A { protected void f(int... x) {} }        | lib.A.f(int[])
          public class A {}   | public class A { /** @since 1.0 */ public int x; }      | lib.A.x
          public class A {}   | public class A { /** @since 2.0 */ public int x; int y; } |
          public class A {}   | public class A { public enum B {} }                     | lib.A.B
          public class A { public enum B {} } | public class A { public enum B { X } }  | lib.A.B.X
          public class A { public void f() {} } | public class A { public void f() {} public void f(int x) {} } | lib.A.f(int)
          """)
  void newApiWithoutTheNewVersionIsFound(String before, String after, String missing)
      throws IOException {
    Path oldJar = jar("old", "lib.A", before);
    Path newJar = jar("new", "lib.A", after);
    SinceTags tags =
        new SinceTags(List.of(oldJar), List.of(folder.resolve("new")), List.of(newJar), "2.0");

    assertThat(tags.missingIn("lib.A")).isEqualTo(missing == null ? List.of() : List.of(missing));
  }

  private List<String> breaks(String type, String before, String after) throws IOException {
    Path oldJar = jar("old", type, before);
    Path newJar = jar("new", type, after);
    return BreakingChanges.between(oldJar, List.of(oldJar), List.of(newJar), List.of(newJar));
  }

  private Path jar(String version, String type, String code) throws IOException {
    Path sources = folder.resolve(version);
    Path file = sources.resolve(type.replace('.', '/') + ".java");
    Files.createDirectories(file.getParent());
    Files.writeString(file, "package " + type.substring(0, type.lastIndexOf('.')) + ";" + code);
    Path jar = folder.resolve(version + ".jar");
    run("javac", "-proc:none", "--release", "17", file.toString());
    run("jar", "--create", "--file", jar.toString(), "-C", sources.toString(), ".");
    return jar;
  }

  private static void run(String tool, String... arguments) {
    assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments))
        .isZero();
  }
}
