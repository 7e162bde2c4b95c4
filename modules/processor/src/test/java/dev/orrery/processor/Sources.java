package dev.orrery.processor;

import com.google.testing.compile.JavaFileObjects;
import javax.tools.JavaFileObject;

/** Makes source files whose package and imports share line 1 with the code. */
final class Sources {
  private static final String IMPORTS =
      "import com.google.inject.*; import dev.orrery.managers.*;"
          + " import dev.orrery.managers.registration.*; import dev.orrery.world.*;"
          + " import java.util.*; import static org.assertj.core.api.Assertions.*; ";

  private Sources() {}

  static JavaFileObject file(String className, String code) {
    return JavaFileObjects.forSourceString(className, text(className, code));
  }

  static String text(String className, String code) {
    int dot = className.lastIndexOf('.');
    return (dot < 0 ? "" : "package " + className.substring(0, dot) + "; ") + IMPORTS + code;
  }
}
