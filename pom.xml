<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.loopsmith</groupId>
  <artifactId>loopsmith</artifactId>
  <version>0.4.0</version>
  <packaging>pom</packaging>

  <name>Loopsmith</name>
  <description>Game loops generated at compile time from annotated methods.</description>

  <modules>
    <module>loop-api</module>
    <module>loop-runtime</module>
    <module>loop-processor</module>
    <module>loop-runtime/tests</module>
    <module>extensions/loop-match</module>
    <module>examples</module>
    <!-- Their jars go into the examples' folder, so that must be cleaned first. -->
    <module>extensions/loop-wait-native</module>
    <module>extensions/loop-inspector</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- A fixed time stamp makes the jars reproducible. -->
    <project.build.outputTimestamp>2026-12-25T00:00:00Z</project.build.outputTimestamp>

    <!-- The profiles "full" and "before-java-21" change these. -->
    <full>false</full>
    <slow.tag>full</slow.tag>
    <other.java.tag>java17</other.java.tag>
    <!-- Most tests end before the optimising compiler has paid for itself. -->
    <test.jvm.options>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</test.jvm.options>

    <archunit.version>1.5.1</archunit.version>
    <asm.version>9.10.1</asm.version>
    <auto-service.version>1.1.1</auto-service.version>
    <javapoet.version>0.23.0</javapoet.version>
    <jna.version>5.19.1</jna.version>
    <json.version>20261213</json.version>
    <jspecify.version>1.0.1</jspecify.version>
    <micrometer.version>1.18.0</micrometer.version>
    <teavm.version>0.13.1</teavm.version>
    <uplot.version>1.6.30</uplot.version>
    <gdx.version>1.14.2</gdx.version>
    <ecj.version>3.46.100</ecj.version>
    <gson.version>2.15.0</gson.version>

    <google-java-format.version>1.28.0</google-java-format.version>
    <error-prone.options>-Xplugin:ErrorProne -XepExcludedPaths:.*/generated-(test-)?sources/.*</error-prone.options>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>${jspecify.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
    <!-- "mvn test" makes no jars, so the runtime's classes then need ASM beside them. -->
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-analysis</artifactId>
      <version>${asm.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <dependencyManagement>
    <dependencies>
      <!-- Or a test's library could bring one that is older than asm-analysis. -->
      <dependency>
        <groupId>org.ow2.asm</groupId>
        <artifactId>asm</artifactId>
        <version>${asm.version}</version>
      </dependency>
      <dependency>
        <groupId>net.jqwik</groupId>
        <artifactId>jqwik</artifactId>
        <version>1.9.3</version>
      </dependency>
      <dependency>
        <groupId>org.junit.platform</groupId>
        <artifactId>junit-platform-engine</artifactId>
        <version>1.14.5</version>
      </dependency>
      <dependency>
        <groupId>org.junit.platform</groupId>
        <artifactId>junit-platform-commons</artifactId>
        <version>1.14.5</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
          <executions>
            <execution>
              <id>default-testCompile</id>
              <configuration>
                <useModulePath>false</useModulePath>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.6.1</version>
          <configuration>
            <useModulePath>false</useModulePath>
            <useManifestOnlyJar>false</useManifestOnlyJar>
            <forkCount>2</forkCount>
            <argLine>${test.jvm.options}</argLine>
            <excludedGroups>${slow.tag},${other.java.tag}</excludedGroups>
            <environmentVariables>
              <!-- In the POSIX locale a JVM cannot name files with accents. -->
              <LC_ALL>C.UTF-8</LC_ALL>
            </environmentVariables>
            <properties>
              <configurationParameters>
                junit.jupiter.execution.timeout.default = 5 m
                jqwik.database =
                jqwik.reporting.onlyfailures = true
              </configurationParameters>
            </properties>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
          <configuration>
            <archive>
              <manifest>
                <addDefaultEntries>false</addDefaultEntries>
              </manifest>
            </archive>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-source-plugin</artifactId>
          <version>3.4.0</version>
          <executions>
            <execution>
              <goals>
                <goal>jar-no-fork</goal>
              </goals>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-javadoc-plugin</artifactId>
          <version>3.12.0</version>
          <configuration>
            <doclint>all,-missing</doclint>
            <failOnWarnings>true</failOnWarnings>
            <notimestamp>true</notimestamp>
            <quiet>true</quiet>
            <detectOfflineLinks>false</detectOfflineLinks>
            <additionalJOptions>
              <option>-J-XX:TieredStopAtLevel=1</option>
            </additionalJOptions>
          </configuration>
          <executions>
            <execution>
              <goals>
                <goal>jar</goal>
              </goals>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>animal-sniffer-maven-plugin</artifactId>
          <version>1.28</version>
          <executions>
            <execution>
              <id>java-8</id>
              <goals>
                <goal>check</goal>
              </goals>
              <configuration>
                <signature>
                  <groupId>org.codehaus.mojo.signature</groupId>
                  <artifactId>java18</artifactId>
                  <version>1.0</version>
                </signature>
              </configuration>
            </execution>
          </executions>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- Adds the tests that are slow or need more than one JDK and Maven. -->
    <profile>
      <id>full</id>
      <properties>
        <full>true</full>
        <slow.tag>none</slow.tag>
        <!-- As a game runs, since only the optimising compiler can show some races. -->
        <test.jvm.options/>
      </properties>
    </profile>

    <profile>
      <id>before-java-21</id>
      <activation>
        <jdk>(,21)</jdk>
      </activation>
      <properties>
        <other.java.tag>java21</other.java.tag>
      </properties>
    </profile>

    <profile>
      <id>demo</id>
      <properties>
        <maven.test.skip>true</maven.test.skip>
        <maven.javadoc.skip>true</maven.javadoc.skip>
        <maven.source.skip>true</maven.source.skip>
        <animal.sniffer.skip>true</animal.sniffer.skip>
      </properties>
      <build>
        <defaultGoal>package</defaultGoal>
      </build>
    </profile>

    <!--
      What a game needs at run time is compiled for Java 8, but against the JDK's own classes, so
      that the platform package can call newer ones. Animal Sniffer keeps the rest from doing so.
    -->
    <profile>
      <id>java-8-module</id>
      <activation>
        <file>
          <exists>${basedir}/src/main/java11</exists>
        </file>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <release combine.self="override"/>
                  <source>8</source>
                  <target>8</target>
                  <compilerArgs combine.children="append">
                    <arg>-Xlint:-options</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>module-descriptor</id>
                <goals>
                  <goal>compile</goal>
                </goals>
                <configuration>
                  <release>11</release>
                  <proc>none</proc>
                  <compileSourceRoots>${project.basedir}/src/main/java11</compileSourceRoots>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>animal-sniffer-maven-plugin</artifactId>
            <configuration>
              <annotations>
                <annotation>dev.loopsmith.runtime.core.platform.NewerJava</annotation>
              </annotations>
            </configuration>
            <executions>
              <execution>
                <id>android-8</id>
                <goals>
                  <goal>check</goal>
                </goals>
                <configuration>
                  <signature>
                    <groupId>net.sf.androidscents.signature</groupId>
                    <artifactId>android-api-level-26</artifactId>
                    <version>8.0.0_r2</version>
                  </signature>
                  <!-- The awt package is for AWT games alone, and nothing else loads it. -->
                  <ignores>
                    <ignore>java.awt.*</ignore>
                    <ignore>javax.swing.*</ignore>
                  </ignores>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <configuration>
              <legacyMode>true</legacyMode>
              <excludePackageNames>*.internal:*.core:*.core.*:*.rewind:*.rewind.*</excludePackageNames>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Apart from the plain build, because these tools reach into javac and trail new JDKs. -->
    <profile>
      <id>lint</id>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <version>3.11.0</version>
            <configuration>
              <java>
                <googleJavaFormat>
                  <version>${google-java-format.version}</version>
                </googleJavaFormat>
              </java>
            </configuration>
            <executions>
              <execution>
                <phase>validate</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <compilerArgs>
                <!-- "processing" only reports JUnit's and JSpecify's annotations as unclaimed. -->
                <arg>-Xlint:all,-processing</arg>
                <arg>-Werror</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${error-prone.options} -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=dev.loopsmith</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${error-prone.options} -Xep:NullAway:OFF -XepOpt:NullAway:AnnotatedPackages=dev.loopsmith</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <id>formatter-for-newer-jdks</id>
      <activation>
        <jdk>[21,)</jdk>
      </activation>
      <properties>
        <google-java-format.version>1.30.0</google-java-format.version>
      </properties>
    </profile>
  </profiles>
</project>
