package dev.orrery.manual;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javassist.CtClass;
import javassist.CtMember;
import javassist.Modifier;
import javassist.NotFoundException;

/**
 * The types of a jar that a game can use. A public type inside a package-private one is among them
 * only if a usable type inherits it, extends it, or has it in a signature.
 */
final class ReachableTypes {
  private final List<CtClass> candidates;
  private final Set<String> reached = new HashSet<>();

  /** Takes the types that are API if a game can reach them. */
  ReachableTypes(List<CtClass> candidates) {
    this.candidates = candidates;
    candidates.stream()
        .filter(type -> isVisible(type.getModifiers()) && !type.getName().contains("$"))
        .forEach(this::reach);
  }

  boolean contains(String name) {
    return reached.contains(name)
        && candidates.stream().anyMatch(type -> type.getName().equals(name));
  }

  static boolean isVisible(CtMember member) {
    return isVisible(member.getModifiers());
  }

  private static boolean isVisible(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }

  private void reach(CtClass type) {
    if (type.getName().startsWith("java.") || !reached.add(type.getName())) {
      return;
    }
    List<String> signatures =
        Stream.<CtMember>concat(
                Arrays.stream(type.getDeclaredBehaviors()), Arrays.stream(type.getDeclaredFields()))
            .filter(ReachableTypes::isVisible)
            .map(member -> member.getSignature() + member.getGenericSignature())
            .toList();
    String mentioned = type.getGenericSignature() + String.join("", signatures);
    try {
      for (CtClass other : candidates) {
        if (isVisible(other.getModifiers())
            && (type.equals(other.getDeclaringClass()) || mentions(mentioned, other))) {
          reach(other);
        }
      }
      Arrays.stream(type.getInterfaces()).forEach(this::reach);
      if (type.getSuperclass() != null) {
        reach(type.getSuperclass());
      }
    } catch (NotFoundException e) {
      throw new IllegalStateException(
          "The class path lacks a type that " + type.getName() + " needs.", e);
    }
  }

  private static boolean mentions(String signatures, CtClass type) {
    return Pattern.compile("L" + Pattern.quote(type.getName().replace('.', '/')) + "[;<]")
        .matcher(signatures)
        .find();
  }
}
