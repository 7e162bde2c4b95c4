package dev.orrery.processor;

import com.palantir.javapoet.ClassName;
import java.util.Collection;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Questions about the user's types. */
record Model(Elements elements, Types types) {
  private static final Set<String> INJECT =
      Set.of(Api.INJECT.canonicalName(), "jakarta.inject.Inject");

  boolean isA(TypeElement type, ClassName supertype) {
    return asSupertype(type.asType(), supertype).isPresent();
  }

  /** The class that a type passes to a supertype with one parameter, if it passes a class. */
  Optional<TypeElement> argumentOf(TypeElement type, ClassName supertype) {
    Optional<TypeMirror> argument =
        asSupertype(type.asType(), supertype)
            .flatMap(found -> found.getTypeArguments().stream().findFirst());
    argument.ifPresent(Model::checkResolved);
    return argument
        .filter(DeclaredType.class::isInstance)
        .map(found -> (TypeElement) types.asElement(found));
  }

  private Optional<DeclaredType> asSupertype(TypeMirror type, ClassName wanted) {
    TypeElement element = (TypeElement) types.asElement(type);
    if (element.getQualifiedName().contentEquals(wanted.canonicalName())) {
      return Optional.of((DeclaredType) type);
    }
    if (element.getSuperclass().getKind() == TypeKind.ERROR
        || element.getInterfaces().stream().anyMatch(each -> each.getKind() == TypeKind.ERROR)) {
      throw new Unresolved();
    }
    return types.directSupertypes(type).stream()
        .flatMap(supertype -> asSupertype(supertype, wanted).stream())
        .findFirst();
  }

  /** Whether a value of the first type can be assigned to the second, generics aside. */
  boolean isAssignable(TypeMirror from, TypeMirror to) {
    return types.isAssignable(types.erasure(from), types.erasure(to));
  }

  /** Every class that is named in a type, such as {@code List} and {@code Door} in a list. */
  static Stream<TypeElement> classesIn(@Nullable TypeMirror type) {
    if (type == null) {
      return Stream.empty();
    }
    if (type.getKind() == TypeKind.ERROR) {
      throw new Unresolved();
    }
    if (type instanceof ArrayType array) {
      return classesIn(array.getComponentType());
    }
    if (type instanceof WildcardType wildcard) {
      return Stream.concat(
          classesIn(wildcard.getExtendsBound()), classesIn(wildcard.getSuperBound()));
    }
    if (type instanceof DeclaredType declared) {
      return Stream.concat(
          Stream.of((TypeElement) declared.asElement()),
          declared.getTypeArguments().stream().flatMap(Model::classesIn));
    }
    return Stream.empty();
  }

  private static void checkResolved(TypeMirror type) {
    if (type.getKind() == TypeKind.ERROR) {
      throw new Unresolved();
    }
  }

  static boolean isPublic(TypeElement type) {
    return withEnclosing(type).allMatch(each -> each.getModifiers().contains(Modifier.PUBLIC));
  }

  /** Why code generated beside one type cannot name another, if it cannot. */
  Optional<String> whyHidden(TypeElement type, TypeElement beside) {
    boolean samePackage = elements.getPackageOf(type).equals(elements.getPackageOf(beside));
    return withEnclosing(type)
        .filter(
            each ->
                samePackage
                    ? each.getModifiers().contains(Modifier.PRIVATE)
                    : !each.getModifiers().contains(Modifier.PUBLIC))
        .findFirst()
        .map(
            hidden ->
                "The code generated for %s cannot see %s. Make %<s %s."
                    .formatted(
                        beside.getSimpleName(),
                        hidden.getSimpleName(),
                        samePackage ? "package-private or public" : "public"));
  }

  /** Why a class cannot be registered, whatever it is registered as. */
  Optional<String> whyUnusable(TypeElement type, TypeElement beside) {
    if (!type.getTypeParameters().isEmpty()) {
      return Optional.of(
          "%s has type parameters, but a world knows it by its class alone. Remove them."
              .formatted(type.getSimpleName()));
    }
    return whyHidden(type, beside);
  }

  /** Why a class cannot be instantiated, if it is abstract or an inner class. */
  static Optional<String> whyNotConcrete(TypeElement type) {
    if (type.getModifiers().contains(Modifier.ABSTRACT)) {
      return Optional.of(
          "%s is abstract, so it cannot be constructed. Use a concrete subclass instead."
              .formatted(type.getSimpleName()));
    }
    if (type.getNestingKind().isNested() && !type.getModifiers().contains(Modifier.STATIC)) {
      return Optional.of(
          "%s is an inner class, so it cannot be constructed alone. Make it static."
              .formatted(type.getSimpleName()));
    }
    return Optional.empty();
  }

  /** Why Guice cannot construct a class, if it cannot. */
  static Optional<String> whyNotInjectable(TypeElement type) {
    boolean constructible =
        ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
            .anyMatch(Model::isInjectable);
    if (constructible || whyNotConcrete(type).isPresent()) {
      return whyNotConcrete(type);
    }
    return Optional.of(
        ("Guice cannot construct %s. Put @Inject on one constructor, or give it one that has no"
                + " parameters and is not private.")
            .formatted(type.getSimpleName()));
  }

  private static boolean isInjectable(ExecutableElement constructor) {
    return (constructor.getParameters().isEmpty()
            && !constructor.getModifiers().contains(Modifier.PRIVATE))
        || constructor.getAnnotationMirrors().stream()
            .anyMatch(mirror -> INJECT.contains(mirror.getAnnotationType().toString()));
  }

  /** The types among these elements, and all types nested in them. */
  static Stream<TypeElement> typesIn(Collection<? extends Element> elements) {
    return ElementFilter.typesIn(elements).stream()
        .flatMap(type -> Stream.concat(Stream.of(type), typesIn(type.getEnclosedElements())));
  }

  private static Stream<Element> withEnclosing(TypeElement type) {
    return Stream.<Element>iterate(
        type, TypeElement.class::isInstance, Element::getEnclosingElement);
  }
}
