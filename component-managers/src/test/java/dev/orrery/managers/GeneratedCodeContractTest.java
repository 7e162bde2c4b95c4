package dev.orrery.managers;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.managers.spi.DataAccess;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * Managers that an earlier release generated are linked against these methods. The processor's own
 * tests would not notice a change, because they generate afresh.
 */
class GeneratedCodeContractTest {
  @Test
  void dataAccessKeepsWhatCompiledManagersCall() {
    assertThat(DataAccess.class.isInterface()).isFalse();
    assertThat(methodsOf(DataAccess.class))
        .contains(
            "long find(long)",
            "long require(long)",
            "long findForWrite(long)",
            "void written(long, long)",
            "long beginAdd(long)",
            "void added(long, long)",
            "Object[] arrays(int)",
            "int table(long)",
            "int row(long)");
  }

  @Test
  void dataManagerKeepsWhatCompiledManagersCallAndOverride() {
    assertThat(methodsOf(DataManager.class))
        .contains("DataAccess access()", "Record read(long)", "void write(long, Record)");
  }

  private static List<String> methodsOf(Class<?> type) {
    return Arrays.stream(type.getDeclaredMethods())
        .filter(method -> (method.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
        .map(
            method ->
                Arrays.stream(method.getParameterTypes())
                    .map(Class::getSimpleName)
                    .collect(
                        joining(
                            ", ",
                            method.getReturnType().getSimpleName() + " " + method.getName() + "(",
                            ")")))
        .toList();
  }
}
