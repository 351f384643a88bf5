<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.loopsmith</groupId>
    <artifactId>loopsmith</artifactId>
    <version>0.4.0</version>
    <relativePath>../..</relativePath>
  </parent>

  <artifactId>loop-runtime-tests</artifactId>
  <description>
    The runtime's behaviour, tested through generated loops. They need the processor, which is built
    after the runtime.
  </description>

  <properties>
    <maven.install.skip>true</maven.install.skip>

    <!-- How many cases the tests with the tag "random" try. The profile "full" has more. -->
    <games>150</games>
    <matches>25</matches>
    <fuzz.files>400</fuzz.files>
    <tries>60</tries>
  </properties>

  <dependencies>
    <!-- Only so that the reactor builds the processor first. -->
    <dependency>
      <groupId>dev.loopsmith</groupId>
      <artifactId>loop-processor</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.loopsmith</groupId>
      <artifactId>loop-runtime</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.micrometer</groupId>
      <artifactId>micrometer-core</artifactId>
      <version>${micrometer.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>${archunit.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>${gson.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.netty</groupId>
      <artifactId>netty-transport</artifactId>
      <version>4.2.21.Final</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.loopsmith</groupId>
              <artifactId>loop-processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <games>${games}</games>
            <matches>${matches}</matches>
            <fuzz.files>${fuzz.files}</fuzz.files>
            <jqwik.tries.default>${tries}</jqwik.tries.default>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>full</id>
      <properties>
        <games>600</games>
        <matches>100</matches>
        <fuzz.files>1500</fuzz.files>
        <tries>300</tries>
      </properties>
    </profile>
  </profiles>
</project>
