package dev.orrery.manual;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import com.tngtech.archunit.core.domain.JavaClass;
import dev.orrery.managers.spi.DataAccess;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.GenericDeclaration;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the public API to its list, so that nothing is broken or published by accident. */
class PublicApiTest {
  private static final Path LIST = Path.of("src/test/resources/public-api.txt");
  private static final Set<String> INHERITED = Set.of("equals", "hashCode", "toString");
  private static final int SHOWN =
      Modifier.PROTECTED | Modifier.STATIC | Modifier.FINAL | Modifier.ABSTRACT;

  @Test
  void thePublicApiIsAsListed() throws IOException {
    List<String> lines =
        Library.LIBRARY.stream()
            .filter(type -> Library.isApi(type) || type.isEquivalentTo(DataAccess.class))
            .sorted(Comparator.comparing(JavaClass::getName))
            .flatMap(type -> describe(type.reflect()))
            .toList();
    if (Boolean.getBoolean("api.write")) {
      Files.writeString(LIST, String.join("\n", lines) + "\n");
    }
    Set<String> present = new LinkedHashSet<>(lines);
    Set<String> listed = new LinkedHashSet<>(Files.readAllLines(LIST));

    assertThat(Sets.difference(listed, present))
        .as("Games may use these, so they must stay as they are. Put them back")
        .isEmpty();
    assertThat(Sets.difference(present, listed))
        .as("These would be public for ever. Hide them, or list them with -Dapi.write=true")
        .isEmpty();
  }

  private static Stream<String> describe(Class<?> type) {
    String name = type.getName().substring("dev.orrery.".length());
    Stream<String> members =
        Stream.<Member[]>of(
                type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
            .flatMap(Stream::of)
            .filter(PublicApiTest::isUsable)
            .map(PublicApiTest::signature)
            .sorted();
    return Stream.concat(Stream.of(header(type)), members)
        .map(line -> name + " " + line.replaceAll("\\b([a-z0-9]+\\.)+(?=[A-Z])", "").strip());
  }

  private static boolean isUsable(Member member) {
    int modifiers = member.getModifiers();
    boolean extensible = !Modifier.isFinal(member.getDeclaringClass().getModifiers());
    return !member.isSynthetic()
        && !INHERITED.contains(member.getName())
        && !(member.getDeclaringClass().isEnum() && member.getName().matches("values|valueOf"))
        && (Modifier.isPublic(modifiers) || (Modifier.isProtected(modifiers) && extensible));
  }

  private static String header(Class<?> type) {
    Stream<Type> supertypes =
        Stream.concat(
            Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()));
    return modifiers(type.getModifiers())
        + (type.isInterface() ? "interface" : "class")
        + typeParameters(type)
        + supertypes
            .filter(supertype -> supertype != Object.class)
            .map(supertype -> " : " + supertype.getTypeName())
            .collect(joining());
  }

  private static String signature(Member member) {
    String modifiers = " " + modifiers(member.getModifiers());
    if (member instanceof Field field) {
      return field.getName() + ": " + field.getGenericType().getTypeName() + modifiers;
    }
    Executable code = (Executable) member;
    Type[] thrown = code.getGenericExceptionTypes();
    return (code instanceof Constructor<?> ? "new" : code.getName())
        + typeParameters(code)
        + "("
        + names(code.getGenericParameterTypes(), ", ")
        + ")"
        + (code instanceof Method method ? ": " + method.getGenericReturnType().getTypeName() : "")
        + (thrown.length == 0 ? "" : " throws " + names(thrown, ", "))
        + modifiers;
  }

  private static String typeParameters(GenericDeclaration declaration) {
    return declaration.getTypeParameters().length == 0
        ? ""
        : Stream.of(declaration.getTypeParameters())
            .map(each -> each.getName() + " extends " + names(each.getBounds(), " & "))
            .collect(joining(", ", "<", ">"))
            .replace(" extends java.lang.Object", "");
  }

  private static String names(Type[] types, String separator) {
    return Stream.of(types).map(Type::getTypeName).collect(joining(separator));
  }

  private static String modifiers(int all) {
    return (all & SHOWN) == 0 ? "" : Modifier.toString(all & SHOWN) + " ";
  }
}
