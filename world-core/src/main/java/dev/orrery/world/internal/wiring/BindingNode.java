package dev.orrery.world.internal.wiring;

import com.google.inject.Binding;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.MembersInjector;
import com.google.inject.Scope;
import com.google.inject.Scopes;
import com.google.inject.TypeLiteral;
import com.google.inject.multibindings.OptionalBinderBinding;
import com.google.inject.spi.ConstructorBinding;
import com.google.inject.spi.DefaultBindingScopingVisitor;
import com.google.inject.spi.Dependency;
import com.google.inject.spi.ExposedBinding;
import com.google.inject.spi.HasDependencies;
import com.google.inject.spi.InjectionPoint;
import com.google.inject.spi.LinkedKeyBinding;
import com.google.inject.spi.ProviderInstanceBinding;
import com.google.inject.util.Types;
import dev.orrery.world.spi.BindingSite;
import java.lang.reflect.ParameterizedType;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A binding, with the injector in which its dependencies are found. That is another one for a
 * binding inside a private module.
 */
record BindingNode(Injector injector, Binding<?> binding) {
  private static final DefaultBindingScopingVisitor<Scope> OWN_SCOPE =
      new DefaultBindingScopingVisitor<>() {
        @Override
        public Scope visitScope(Scope scope) {
          return scope;
        }

        @Override
        public Scope visitEagerSingleton() {
          return Scopes.SINGLETON;
        }

        @Override
        protected Scope visitOther() {
          return Scopes.NO_SCOPE;
        }
      };

  static BindingNode of(Injector injector, Key<?> key) {
    return new BindingNode(injector, injector.getBinding(key));
  }

  /** The binding of a dependency, or null if it is optional and has none. */
  @Nullable BindingNode find(Key<?> dependency) {
    Binding<?> found = injector.getExistingBinding(dependency);
    return found == null ? null : new BindingNode(injector, found);
  }

  /** The binding to which this one only forwards, if it does. */
  @Nullable BindingNode next() {
    if (binding instanceof LinkedKeyBinding<?> link) {
      return of(injector, link.getLinkedKey());
    } else if (binding instanceof ExposedBinding<?> exposed) {
      return of(exposed.getPrivateElements().getInjector(), binding.getKey());
    } else if (provider() instanceof ResourceProvider<?> resource) {
      return resource.source(injector);
    }
    return provider() == null ? null : optionalBindersChoice();
  }

  private @Nullable BindingNode optionalBindersChoice() {
    Key<?> key = binding.getKey();
    BindingNode optional =
        find(
            key.ofType(Types.newParameterizedType(Optional.class, key.getTypeLiteral().getType())));
    if (optional == null || !(optional.provider() instanceof OptionalBinderBinding<?> choices)) {
      return null;
    }
    Binding<?> actual = choices.getActualBinding();
    Binding<?> chosen = actual != null ? actual : choices.getDefaultBinding();
    // With neither a default nor a value, an OptionalBinder takes the ordinary binding of its key.
    return chosen == null || chosen.getKey().equals(key) ? null : new BindingNode(injector, chosen);
  }

  /** This binding, and all that it forwards to. */
  List<BindingNode> chain() {
    return Stream.iterate(this, Objects::nonNull, BindingNode::next).toList();
  }

  /** The binding that makes the instance. */
  BindingNode target() {
    List<BindingNode> chain = chain();
    return chain.get(chain.size() - 1);
  }

  /** What Guice injects to make the instance of a binding that does not forward. */
  Set<Dependency<?>> dependencies() {
    if (isMembersInjector()
        && binding.getKey().getTypeLiteral().getType() instanceof ParameterizedType of) {
      return membersOf(TypeLiteral.get(of.getActualTypeArguments()[0]));
    }
    return binding instanceof HasDependencies has ? has.getDependencies() : Set.of();
  }

  static Set<Dependency<?>> membersOf(TypeLiteral<?> type) {
    return Dependency.forInjectionPoints(InjectionPoint.forInstanceMethodsAndFields(type));
  }

  /** The bindings that this one forwards to or injects. */
  List<BindingNode> needs() {
    BindingNode next = next();
    return next != null ? List.of(next) : findAll(dependencies());
  }

  List<BindingNode> findAll(Set<Dependency<?>> dependencies) {
    return dependencies.stream()
        .flatMap(dependency -> Stream.ofNullable(find(dependency.getKey())))
        .toList();
  }

  /** The scope of this binding itself, whatever it forwards to. */
  Scope scope() {
    return isMembersInjector() ? Scopes.NO_SCOPE : binding.acceptScopingVisitor(OWN_SCOPE);
  }

  boolean isSingleton() {
    return scope().equals(Scopes.SINGLETON);
  }

  /** The last world-scoped binding of the chain. Chains that share it give one instance. */
  @Nullable BindingNode worldScoped() {
    return chain().stream()
        .filter(node -> node.scope() instanceof WorldScope)
        .reduce((earlier, later) -> later)
        .orElse(null);
  }

  boolean isWorldScoped() {
    return worldScoped() != null;
  }

  boolean isMembersInjector() {
    return type() == MembersInjector.class;
  }

  /** AssistedInject is a library of its own, which a game may not have. */
  boolean isAssistedFactory() {
    Object provider = provider();
    return provider != null
        && provider.getClass().getPackageName().equals("com.google.inject.assistedinject");
  }

  /** The class whose constructor Guice calls, or null if the instance comes from elsewhere. */
  @Nullable Class<?> constructedClass() {
    return target().binding instanceof ConstructorBinding<?> constructed
        ? constructed.getConstructor().getDeclaringType().getRawType()
        : null;
  }

  Class<?> type() {
    return binding.getKey().getTypeLiteral().getRawType();
  }

  private @Nullable Object provider() {
    return binding instanceof ProviderInstanceBinding<?> provided
        ? provided.getUserSuppliedProvider()
        : null;
  }

  @Override
  public String toString() {
    return binding.getKey().getTypeLiteral() + " (" + BindingSite.lineOf(binding) + ")";
  }
}
